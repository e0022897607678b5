"""The network reads hands as the evaluator does."""

from functools import cache

import numpy as np
import pytest

from bots.cards.hand_wired.reading.discards import DISCARD_UNITS
from bots.cards.hand_wired.reading.highs import CATEGORY_UNITS
from bots.cards.hand_wired.reading.lows import LOW_CARD_UNITS, MADE_LOW
from game.cards import FORMATS, NO_LOW, Category, Ranking, category, evaluate, hand_strengths
from tests.bots.cards.drawing import usual_discards
from tests.bots.cards.hand_wired.helpers import activations, deal, thought

HANDS = 20_000
# Two suits of the ranks ace to seven, and all suits of four ranks: rare categories are common here.
SUITED_DECK = [rank * 4 + suit for rank in (12, *range(6)) for suit in (0, 1)]
PAIRED_DECK = range(16)
UNITS = [*CATEGORY_UNITS.values(), MADE_LOW, *LOW_CARD_UNITS.values()]


def split(game, cards):
    size = FORMATS[game].hole_size
    return cards[:, :size], cards[:, size:]


@cache
def read_hi_lo(game):
    """Random hands, and hands rich in rare categories: the network's units and the evaluator's."""
    size = FORMATS[game].hole_size + FORMATS[game].board_size
    cards = [deal(HANDS, size), deal(500, size, SUITED_DECK), deal(500, size, PAIRED_DECK)]
    holes, boards = split(game, np.concatenate(cards))
    return activations(game, holes, boards, UNITS), hand_strengths(FORMATS[game], holes, boards)


@pytest.mark.parametrize("game", ["stud-hilo", "omaha-hilo"])
def test_its_category_is_the_evaluators_on_every_hand(game):
    units, (highs, _) = read_hi_lo(game)
    assert set(category(highs)) == set(Category)
    assert (units[:, : len(Category)] == np.eye(len(Category))[category(highs)]).all()


@pytest.mark.parametrize("game", ["stud-hilo", "omaha-hilo"])
def test_its_low_is_the_evaluators_on_every_hand(game):
    units, (_, lows) = read_hi_lo(game)
    made, ranks = units[:, len(Category)], units[:, len(Category) + 1 :]
    assert (made == (lows > NO_LOW)).all()
    five = np.array(list(LOW_CARD_UNITS))[ranks[made == 1].nonzero()[1]].reshape(-1, 5)
    assert (evaluate(five * 4, Ranking.EIGHT_LOW) == lows[made == 1]).all()


@pytest.mark.parametrize(
    ("game", "size"),
    [("limit-holdem", 5), ("limit-holdem", 7), ("omaha", 7), ("omaha", 8), ("five-card-stud", 3)],
)
def test_it_reads_the_category_in_other_formats_and_on_earlier_streets(game, size):
    decks = (range(52), SUITED_DECK, PAIRED_DECK)
    holes, boards = split(game, np.concatenate([deal(200, size, deck) for deck in decks]))
    expected = category(hand_strengths(FORMATS[game], holes, boards)[0])
    units = activations(game, holes, boards, CATEGORY_UNITS.values())
    assert (units == np.eye(len(Category))[expected]).all()


def test_it_discards_by_the_usual_rule_of_thumb():
    holes, boards = split("five-card-draw", np.vstack([deal(1000, 5), deal(300, 5, SUITED_DECK)]))
    units = activations("five-card-draw", holes, boards, DISCARD_UNITS.values(), draw=True)
    thrown = [set(np.flatnonzero(row)) for row in units]
    assert thrown == [set(usual_discards(tuple(hole))) for hole in holes.tolist()]


@pytest.mark.parametrize(
    ("game", "cards", "board", "unit", "fires"),
    [
        ("limit-holdem", "KsQd", "Kh7c2d", "top pair of kings", True),
        ("limit-holdem", "KsQd", "KhAc2d", "top pair of kings", False),
        ("limit-holdem", "9sQd", "KhKc2d", "top pair of kings", False),
        ("limit-holdem", "9s8d", "7h6c2d", "any ten makes a straight", True),
        ("omaha", "9sKdKcKh", "8d7h6c", "any ten makes a straight", False),
        ("omaha", "Ts9d8c2h", "7h6cKd", "any nine makes a straight", True),
        ("omaha", "AsKdQc2h", "9s7s4s3s", "category: flush", False),
        ("omaha-hilo", "As3dKcKh", "8d7h6c", "the two would make a better low", True),
        ("omaha-hilo", "As2dKcKh", "8d7h6c", "the three would make a better low", False),
    ],
)
def test_a_unit_means_what_its_name_says(game, cards, board, unit, fires):
    assert thought(game, cards, board)[unit] == fires
