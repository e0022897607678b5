import pytest

from game.trees import KUHN, LEDUC, Strategy
from game.trees.hand import Hand
from game.trees.rules import betting_after
from game.trees.tree import tree_of
from tests.small_games import REFERENCE, any_strategy, both_games, every_hand


@both_games
def test_the_situations_are_those_of_the_reference(game):
    reference = REFERENCE[game.name]
    assert len(tree_of(game).situations) == reference["situations"]
    assert set(tree_of(game).situations) == set(reference["strategies"]["sample"]["table"])


@pytest.mark.parametrize(
    ("game", "cards", "history", "won"),
    [
        (KUHN, "JK", "cc", -1),
        (KUHN, "JK", "rf", 1),
        (KUHN, "QJ", "crc", 2),
        (KUHN, "KJ", "crf", -1),
        (LEDUC, "JKJ", "cc/cc", 1),
        (LEDUC, "QQK", "rc/rc", 0),
        (LEDUC, "KQJ", "crrf", 3),
        (LEDUC, "QKJ", "rrc/crrc", -13),
        (LEDUC, "KQK", "rc/rrf", -7),
    ],
)
def test_what_the_first_seat_wins(game, cards, history, won):
    hand = Hand(game, cards, history)
    assert hand.betting.is_over
    assert (hand.seen_by(0).payoff, hand.seen_by(1).payoff) == (won, -won)


@pytest.mark.parametrize(
    ("game", "history"), [(KUHN, "f"), (KUHN, "rr"), (KUHN, "ccc"), (LEDUC, "rrr"), (LEDUC, "x")]
)
def test_an_illegal_action_is_refused(game, history):
    with pytest.raises(ValueError, match=f"not '{history[-1]}'"):
        betting_after(game, history)


@both_games
def test_a_seat_sees_the_other_card_only_at_a_showdown_and_the_board_only_in_its_round(game):
    anything = any_strategy(game, 0)
    for _, hand, turns in every_hand(game, anything, anything):
        for view in [hand.seen_by(0), hand.seen_by(1), *(view for view, _ in turns)]:
            is_showdown = view.history == hand.history and not hand.history.endswith("f")
            assert view.opponent_card == (hand.cards[1 - view.seat] if is_showdown else "")
            assert view.board == (hand.cards[2] if "/" in view.history else "")


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"A:": (0, 1, 0)}, "no situation 'A:'"),
        ({"K:": (0, 1)}, "'K:' needs three chances"),
        ({"K:": (0, 0.5, 0.4)}, "add up to 1"),
        ({"K:": (0, 1.5, -0.5)}, "add up to 1"),
        ({"K:": (0, 1, float("nan"))}, "add up to 1"),
        ({"K:": (1, 0, 0)}, "Nobody may fold in 'K:'"),
        ({"K:r": (0, 0, 1)}, "Nobody may raise in 'K:r'"),
    ],
)
def test_a_table_that_is_no_strategy_is_refused(change, problem):
    with pytest.raises(ValueError, match=problem):
        Strategy.of(KUHN, dict(any_strategy(KUHN, 0)) | change)
