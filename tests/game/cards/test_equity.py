from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from phevaluator import evaluate_cards

from benchmarks.preflop_equities import wins_less_losses
from game.cards import FORMATS, exact_equity, parse_cards, pot_shares, write_cards
from game.cards.equity import AHEAD, BEHIND, search
from game.cards.starting_hands import HOLES, starting_hand
from tests.game.cards.reference import REFERENCE

BILLINGS = REFERENCE["billings"]
EXAMPLE = parse_cards("AdQc"), parse_cards("3h4cJh")


@pytest.mark.parametrize("case", REFERENCE["equities"]["cases"], ids=lambda case: case["street"])
def test_wins_ties_and_losses_are_exact(case):
    hole, board = "".join(case["hole"]), "".join(case["board"])
    counts = search(parse_cards(hole), parse_cards(board)).later.sum(axis=0)
    assert counts.tolist() == [case["wins"], case["ties"], case["losses"]]
    assert exact_equity(hole, board) == pytest.approx(case["equity"], abs=1e-12)


def test_hand_strength_is_the_published_one():
    assert search(*EXAMPLE).strength == pytest.approx(BILLINGS["hand_strength"])


@pytest.mark.parametrize(("look_ahead", "name"), [(1, "one_card"), (2, "two_card")])
def test_hand_potential_is_the_published_one(look_ahead, name):
    outlook, known = search(*EXAMPLE, look_ahead), BILLINGS[name]
    assert outlook.transitions.tolist() == known["matrix"]
    assert outlook.positive_potential == pytest.approx(known["ppot"])
    assert outlook.negative_potential == pytest.approx(known["npot"])


def test_a_hand_that_cannot_lose_has_no_potential():
    outlook = search(parse_cards("AsKs"), parse_cards("QsJsTs"))
    assert (outlook.equity, outlook.positive_potential, outlook.negative_potential) == (1, 0, 0)


def test_each_opposing_hole_gets_its_own_counts():
    hole, board = parse_cards("AdQc"), parse_cards("3h4cJh")
    outlook = search(hole, board)
    for row in (0, 500, 1080):
        theirs = HOLES[outlook.holes[row]].tolist()
        unseen = set(range(52)) - {*hole, *board, *theirs}
        standings = Counter(
            1 + np.sign(evaluate_cards(*hole, *shared) - evaluate_cards(*theirs, *shared))
            for shared in ((*board, *run_out) for run_out in combinations(unseen, 2))
        )
        assert outlook.later[row].tolist() == [standings[standing] for standing in range(3)]


@pytest.mark.parametrize("hole", ["AsAh", "KdAd", "7c2d", "5h5c"])
def test_stored_preflop_equities_agree_with_a_simulation(hole):
    own = parse_cards(hole)
    rest = np.tile(np.setdiff1d(range(52), own), (40_000, 1))
    deals = np.random.default_rng(1).permuted(rest, axis=1)
    holes = np.stack([np.broadcast_to(own, (len(deals), 2)), deals[:, :2]], axis=1)
    simulated = pot_shares(FORMATS["limit-holdem"], holes, deals[:, 2:7])[:, 0].mean()
    assert exact_equity(hole) == pytest.approx(simulated, abs=0.008)


def test_the_average_starting_hand_has_exactly_half_the_pot():
    assert np.mean([exact_equity(write_cards(hole)) for hole in HOLES]) == pytest.approx(0.5, 1e-9)


def test_the_preflop_table_counts_a_board_as_the_search_does():
    board = parse_cards("2h7h7cTdJh")
    holes = HOLES[~np.isin(HOLES, board).any(axis=1)]
    net = wins_less_losses(holes, board)
    for row in range(0, len(holes), 90):
        counts = search(tuple(holes[row].tolist()), board).later.sum(axis=0)
        assert net[row] == counts[AHEAD] - counts[BEHIND]


def test_starting_hands_ignore_order_and_suit_names():
    assert [starting_hand(parse_cards(h)) for h in ("KdAd", "2c7h", "QsQc")] == ["AKs", "72o", "QQ"]


@pytest.mark.parametrize(
    ("hole", "board", "reason"),
    [
        ("Ad", "3h4cJh", "2 hole cards, not 1"),
        ("AdKdQd", "", "2 hole cards, not 3"),
        ("AdQc", "3h4c", "3, 4 or 5 cards, not 2"),
        ("AdQc", "Ad4cJh", "ace of diamonds is both"),
        ("AdAd", "3h4cJh", "appears twice"),
        ("AdXx", "3h4cJh", "'Xx' is not a card"),
    ],
)
def test_impossible_cards_are_refused_with_the_reason(hole, board, reason):
    with pytest.raises(ValueError, match=reason):
        exact_equity(hole, board)
