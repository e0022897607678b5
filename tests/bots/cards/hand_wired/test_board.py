"""What the board gives everyone, what it rules out, and the hands that nothing beats."""

from itertools import combinations

import numpy as np
import pytest

from bots.cards.hand_wired.betting.decision import Choice
from bots.cards.hand_wired.blueprint import POT_SHARE
from bots.cards.hand_wired.inputs.situation import Opponent
from bots.cards.hand_wired.shares.nuts import NUTS
from game.cards import FORMATS, evaluate, exact_equity, hand_strengths, parse_cards
from tests.bots.cards.hand_wired.helpers import activations, deal, thought
from tests.bots.cards.hand_wired.test_reading import PAIRED_DECK, SUITED_DECK

RAISES = (Choice.SMALL_RAISE, Choice.POT_RAISE, Choice.MAX_RAISE)
ROYAL = "AsKsQsJsTs"


def showing(up, bets=0):
    return [Opponent(parse_cards(up), bets_now=bets)]


@pytest.mark.parametrize(
    ("game", "cards", "board", "facts", "is_possible"),
    [
        ("omaha-hilo", "AsKsQdJh", "QsJsTs9d9h", {}, False),
        ("omaha-hilo", "AsKsQdJh", "QsJsTs2d3h", {}, False),
        ("omaha-hilo", "AsKsQdJh", "QsJsTs2d", {"street": 2}, False),
        ("omaha-hilo", "AsKsQdJh", "QsJsTs", {"street": 1}, False),
        ("omaha-hilo", "AsKsQdJh", "QsJs2d", {"street": 1}, True),
        ("omaha-hilo", "AsKsQdJh", "QsJs2d3h", {"street": 2}, True),
        ("stud-hilo", ROYAL + "9d9h", "", {"opponents": showing("KdQh9c2c")}, False),
        ("stud-hilo", ROYAL + "9d9h", "", {"opponents": showing("KdQh3c2c")}, True),
        ("stud-hilo", ROYAL, "", {"opponents": showing("KdQh9c"), "street": 2}, False),
        ("stud-hilo", ROYAL, "", {"opponents": showing("KdQh2c"), "street": 2}, True),
    ],
)
def test_it_allows_for_a_low_only_where_one_is_possible(game, cards, board, facts, is_possible):
    assert (thought(game, cards, board, **facts)["a low may take half"] > 0) == is_possible


def test_four_cards_of_another_suit_cost_a_made_flush_nothing():
    one, other = (thought("omaha", cards, "Ks9s4s7hQh") for cards in ("Qs2s3h2h", "Qs2s3d2d"))
    assert one[POT_SHARE] == pytest.approx(other[POT_SHARE])


def is_unbeaten(game, hole, board):
    """By trying every two cards that an opponent could play."""
    pairs = np.array(list(combinations(set(range(52)) - {*hole, *board}, 2)))
    threes = combinations(board, 3) if FORMATS[game].omaha else [board]
    best = max(evaluate(np.hstack([pairs, [part] * len(pairs)])).max() for part in threes)
    return hand_strengths(FORMATS[game], [hole], board)[0][0] >= best


@pytest.mark.parametrize("game", ["limit-holdem", "omaha"])
@pytest.mark.parametrize("street", [1, 2, 3])
def test_what_it_calls_the_nuts_no_two_cards_beat_and_it_misses_few(game, street):
    size = FORMATS[game].hole_size
    decks = (range(52), range(28, 52), SUITED_DECK, PAIRED_DECK, range(36, 52))
    cards = np.concatenate([deal(80, size + 2 + street, deck) for deck in decks])
    holes, boards = cards[:, :size], cards[:, size:]
    claimed = activations(game, holes, boards, [NUTS], street=street)[:, 0]
    hands = zip(holes.tolist(), boards.tolist(), strict=True)
    unbeaten = np.array([is_unbeaten(game, *hand) for hand in hands])
    assert set(claimed) == {0, 1}
    assert unbeaten[claimed == 1].all()
    assert claimed[unbeaten].mean() > 0.9


@pytest.mark.parametrize("bets", range(5))
@pytest.mark.parametrize(
    ("game", "cards", "board", "up", "street"),
    [
        ("no-limit-holdem", "AsKs", "QsJsTs9d9h", "", 3),
        ("no-limit-holdem", "AsKd", "QhJcTs3d2h", "", 3),
        ("no-limit-holdem", "KsKd", "Kh7c2d", "", 1),
        ("no-limit-holdem", "AsAd", "", "", 0),
        ("omaha", "As2s7d7h", "Ks9s4sJd3h", "", 3),
        ("omaha", "AsAdKsKd", "", "", 0),
        ("omaha-hilo", "AsKsQdJh", "QsJsTs9d9h", "", 3),
        ("omaha-hilo", "As2sQdJh", "3s4s5s9d9h", "", 3),
        ("omaha-hilo", "AsKsQdJh", "8s4s3sTd9h", "", 3),
        ("omaha-hilo", "AsAd2s3d", "", "", 0),
        ("stud", "AsAdAh", "", "Kd", 0),
        ("stud-hilo", "AsAdAh", "", "Kd", 0),
        ("stud-hilo", ROYAL + "9d9h", "", "2c3c4d5h", 4),
        ("razz", "As2d3c", "", "4d", 0),
        ("razz", "As2d3c4h5sKdKc", "", "2c3d4d5h", 4),
        ("five-card-stud", "AsAd", "", "Kd", 0),
        ("five-card-draw", ROYAL, "", "", 0),
        ("five-card-draw", ROYAL, "", "", 1),
    ],
)
def test_it_raises_the_best_hand_however_many_bets_came(game, cards, board, up, street, bets):
    facts = {"opponents": showing(up, bets), "to_call": 40 * bool(bets), "street": street}
    assert thought(game, cards, board, **facts).choice in RAISES


def test_it_never_folds_the_nuts_even_for_its_stack_and_half_the_pot():
    facts = {"opponents": showing("", 2), "pot": 1940, "to_call": 1900, "to_raise": 0}
    assert thought("no-limit-holdem", "2c3d", ROYAL, **facts).choice is Choice.CALL


@pytest.mark.parametrize(
    ("cards", "board"),
    [
        ("2c3d", ROYAL),
        ("2c3d", "9s8s7s6s5s"),
        ("2c3d", "KsKdKhKcAs"),
        ("2c3d", "9s9d9h9c7s"),
        ("Qc3d", "9s9d9h9c7s"),
        ("Ac3d", "9s9d9h9c7s"),
        ("3c3d", "KsKdKh9c9s"),
        ("QcQd", "KsKdKh9c9s"),
        ("9h3d", "KsKdKh9c9s"),
        ("Kh3d", "9h9c9sKsKd"),
        ("2c3d", "AsJs9s6s4s"),
        ("2s3d", "AsJs9s6s4s"),
        ("Ks3d", "AsJs9s6s4s"),
        ("2c3d", "AsKsQsJs9s"),
        ("2c2d", "9s8d7h6c5s"),
        ("Tc2d", "9s8d7h6c5s"),
        ("2c3d", "AsKdQhJcTs"),
        ("3c3d", "KsKd9h9c5s"),
    ],
)
def test_a_hand_on_the_board_is_worth_about_its_exact_equity(cards, board):
    share = thought("limit-holdem", cards, board)[POT_SHARE]
    assert exact_equity(cards, board) - 0.15 < share < exact_equity(cards, board) + 0.06


@pytest.mark.parametrize("opponents", range(1, 6))
@pytest.mark.parametrize("bets", [0, 2])
def test_an_unbeatable_board_is_split_evenly_whatever_the_betting(opponents, bets):
    seen = thought("limit-holdem", "2c3d", ROYAL, opponents=[Opponent(bets_now=bets)] * opponents)
    assert seen[POT_SHARE] == pytest.approx(1 / (opponents + 1), abs=0.01)


def test_it_calls_half_the_pot_for_a_likely_split():
    facts = {"opponents": [Opponent(bets_now=1)], "pot": 300, "to_call": 100}
    assert thought("no-limit-holdem", "2c3d", "AsAhAdKcKd", **facts).choice is Choice.CALL


def test_it_knows_exactly_when_a_straight_or_better_lies_on_the_board():
    decks = (SUITED_DECK, PAIRED_DECK, range(24), range(0, 52, 4))
    cards = np.concatenate([deal(400, 7, deck) for deck in decks])
    shared = activations("limit-holdem", cards[:, :2], cards[:, 2:], ["it plays the board"])[:, 0]
    board = evaluate(cards[:, 2:])
    expected = (evaluate(cards) == board) & (board >= evaluate([parse_cards("As2d3c4h5s")]))
    assert (shared == expected).all()


@pytest.mark.parametrize(
    ("game", "cards", "board", "holding"),
    [
        ("limit-holdem", "AsAd", "9h5c2d", "overpair"),
        ("limit-holdem", "TsTd", "9h5c5d", "overpair"),
        ("omaha", "AsAdKc7h", "9h5c2d", "overpair"),
        ("limit-holdem", "As9d", "9h5c2d", "top pair"),
        ("limit-holdem", "9s9d", "9h5c2d", "set"),
        ("limit-holdem", "As9d", "9h9c2d", "trips"),
        ("limit-holdem", "As5d", "9h5c2d", "second pair"),
        ("limit-holdem", "Ks4d", "Kh9c9d4s", "top pair"),
        ("limit-holdem", "Ks9d", "Kh9c4d4s", "two pair"),
        ("limit-holdem", "3s3d", "KhKc9d9s", "nothing"),
        ("limit-holdem", "AsAd", "", "starting cards"),
    ],
)
def test_it_calls_a_holding_what_players_call_it(game, cards, board, holding):
    seen = thought(game, cards, board, street=max(len(parse_cards(board)) - 2, 0))
    fired = [name for name in seen.network.index if seen[name] > 0]
    assert [name for name in fired if name.startswith("holding: ")] == [f"holding: {holding}"]
    pairs_the_top_card = holding in ("top pair", "two pair")
    assert any(name.startswith("top pair of") for name in fired) == pairs_the_top_card
