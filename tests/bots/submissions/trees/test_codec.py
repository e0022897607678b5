import json

import numpy as np
import pytest

import bots
from bots.submissions.trees.codec import IsolatedPlayer
from game.tournament import BrokenEntryError
from game.trees import play_match
from game.trees.match import play_batches
from game.trees.rules import KUHN, LEDUC
from game.trees.tree import tree_of
from tests.bots.submissions.cards.helpers import ACT, CALLER, function, limits
from tests.bots.submissions.helpers import FOUR_UP, incident, require_sandbox

each_game = pytest.mark.parametrize("game", [KUHN, LEDUC], ids=lambda game: game.name)


def running(source, game=LEDUC, **changes):
    return IsolatedPlayer.running(function(source), "bob", 1, 999, limits(**changes), game=game)


def numbers(*situations):
    return np.array([tree_of(LEDUC).number[situation] for situation in situations])


def chances(source, *situations):
    with running(source) as player:
        return player.chances(numbers(*situations)).tolist()


def reason(source, *situations):
    with pytest.raises(BrokenEntryError) as caught:
        chances(source, *situations or ["K:"])
    return caught.value.incident.reason


@each_game
@pytest.mark.parametrize("sandbox", [False, True])
def test_a_function_plays_exactly_like_the_same_built_in_bot(game, sandbox):
    if sandbox:
        require_sandbox()
    bull, other = (bots.create(name, game.name) for name in ("aggressive", "random"))
    with running(ACT + "    return turn.legal[-1]", game, sandbox=sandbox) as player:
        assert play_match(game, player, other, 999, 1) == play_match(game, bull, other, 999, 1)


def test_a_turn_has_the_facts_of_its_situation():
    with running(ACT + "    print(tuple(turn)); return 'call'") as player:
        player.chances(numbers("K:", "JQ:crc/r"))
        assert player.finish().splitlines() == [
            "(('K',), (), 'K:', 2, 0, ('check', 'bet'), 0, 'bob')",
            "(('J',), ('Q',), 'JQ:crc/r', 10, 4, ('fold', 'call', 'raise'), 1, 'bob')",
        ]


@each_game
def test_observe_gets_every_hand_in_order_and_a_card_only_after_a_showdown(game):
    source = f"import json\n{CALLER}def observe(hand):\n"
    source += "    print(json.dumps([hand.situation, hand.payoff, hand.opponent_cards]))"
    with running(source, game) as player:
        batches = list(play_batches(game, player, bots.create("random", game.name), 60, 1))
        seen = [json.loads(line) for line in player.finish().splitlines()]
    payoffs = np.concatenate([batch.payoffs for batch in batches])
    assert [payoff for _, payoff, _ in seen] == payoffs.tolist()
    assert {len(shown) for *_, shown in seen} <= {0, 1}
    assert all(situation.endswith("f") != bool(shown) for situation, _, shown in seen)


def test_a_check_counts_as_a_call_and_a_bet_as_a_raise_but_not_the_reverse():
    source = ACT + "    print(*(w for w in 'fold check call bet raise'.split() if w in turn.legal))"
    with running(source + "\n    return 'call'") as player:
        player.chances(numbers("K:", "K:r", "K:rr"))
        printed = player.finish().splitlines()
    assert printed == ["check call bet raise", "fold call raise", "fold call"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("'check'", [0, 1, 0]),
        ("' Bet'", [0, 0, 1]),
        ("np.random.choice(['fold'])", [1, 0, 0]),
        ("{'check': 0.25, 'call': 0.25, 'raise': np.float32(0.5)}", [0, 0.5, 0.5]),
        ("dict.fromkeys(turn.legal, 0.33)", [1 / 3] * 3),
    ],
)
def test_answers_may_be_written_in_many_ways(answer, expected):
    source = f"import numpy as np\n{ACT}    return {answer}"
    assert chances(source, "K:r", "K:r") == [pytest.approx(expected)] * 2


def test_an_illegal_action_may_have_no_chance():
    assert chances(ACT + "    return {'fold': 0, 'call': 1, 'raise': 0}", "K:") == [[0, 1, 0]]


def test_chances_that_are_changed_in_place_are_read_again():
    source = f"""mix = dict(call=0, bet=1)\n{ACT}    mix.update(call=mix["bet"], bet=mix["call"])"""
    assert chances(source + "\n    return mix", "K:", "K:") == [[0, 1, 0], [0, 0, 1]]


@pytest.mark.parametrize(
    ("situation", "answer", "words"),
    [
        ("K:", "'fold'", 'checking is free. Legal here: "check", "bet". Test "fold" in turn.legal'),
        ("K:rr", "'raise'", 'no further raise is allowed. Legal here: "fold", "call". Test'),
        ("K:", "{'fold': 0.1, 'call': 0.9}", "checking is free"),
        ("K:", "None", "None is not an action"),
        ("K:", "True", "True is not an action"),
        ("K:", "(0, 0.5, 0.5)", 'chances like {"check": 0.7, "bet": 0.3}'),
        ("K:rr", "'c'", 'chances like {"fold": 0.7, "call": 0.3}'),
        ("K:", "'raise', 2", "a fixed size"),
        ("K:", "{}", "add up to 0"),
        ("K:", "{'call': 0.5, 'bet': 0.4}", "add up to 0.9"),
        ("K:", "{'call': 70, 'bet': 30}", "70 is not a chance"),
        ("K:", "{'call': float('nan')}", "nan is not a chance"),
    ],
)
def test_a_wrong_answer_gets_its_line_what_was_legal_and_a_remedy(situation, answer, words):
    text = reason(f"{ACT}    pass\n    return {answer}", situation)
    assert text.startswith(f'ada.py, line 3: In the situation "{situation}", act returned')
    assert words in text


def test_a_rare_wrong_answer_is_traced_to_its_line():
    source = """\
        import random
        def act(turn):
            if random.random() < 0.05:
                return "fold"
            return "call"
    """
    assert reason(source, *["K:"] * 500).startswith("ada.py, line 4:")


def test_a_wrong_answer_that_does_not_repeat_is_blamed_on_the_function():
    assert reason(f"left = ['fold']\n{ACT}    return left.pop()").startswith("ada.py, line 2: In")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (FOUR_UP, "This is a bot for dice"),
        ("def act(cards, board): pass", "Start it with: def act(turn):"),
        ("x = 1", "at the left margin with: def act(turn):"),
        (ACT + "    return turn.card", "turn.cards, turn.board"),
        (ACT + "    return turn['cards']", "with a dot"),
        (ACT + "    return turn.board[0]", "when the board is empty"),
    ],
)
def test_a_fault_is_explained_in_the_words_of_this_contract(source, words):
    assert words in reason(source)


def test_a_card_bot_at_dice_is_told_that_this_is_another_game():
    assert incident(CALLER).reason.startswith("ada.py, line 1: This is a bot for a card game")


@pytest.mark.parametrize("forged", ["1, 0, 0", "0, 0, 0", "0, 2, -1", "0, 1, float('nan')"])
def test_forged_chances_only_break_their_sender(forged):
    source = f"""import sys\n{CALLER}adapter = sys.modules["bots.submissions.trees.adapter"]
adapter.Adapter.decide = lambda *_: adapter.CHANCES.pack({forged})"""
    assert "the tournament's own connection" in reason(source)
