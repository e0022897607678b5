import numpy as np
import pytest

from bots.cards.simulation.deals import shuffles
from bots.cards.simulation.standing import percentiles, standings
from bots.cards.simulation.starting import starting_worth, top_fraction
from game.cards import FORMATS, exact_equity, parse_cards, write_cards


@pytest.mark.parametrize(
    ("game", "strong", "weak"),
    [
        ("limit-holdem", "AcAd", "7c2d"),
        ("omaha", "AcAdKcKd", "Kc7d2h3s"),
        ("omaha-hilo", "AcAd2c3d", "9c9d7h8s"),
        ("stud", "2c2d2h", "2c7d9h"),
        ("stud-hilo", "Ac2c3c", "Kc9d4h"),
        ("razz", "Ac2d3h", "KcKd2h"),
        ("five-card-stud", "AcAd", "2c5d"),
        ("five-card-draw", "2c3d4h5s6c", "2c5d7h9sJc"),
    ],
)
def test_starting_hands_are_ordered_as_the_books_have_them(game, strong, weak):
    assert top_fraction(FORMATS[game], parse_cards(strong)) < 0.06
    assert top_fraction(FORMATS[game], parse_cards(weak)) > 0.75


def test_the_fitted_worth_follows_exact_equity_in_holdem():
    hands = shuffles(np.random.default_rng(4), 300, seen=())[:, :2]
    exact = [exact_equity(write_cards(hand)) for hand in hands]
    assert np.corrcoef(starting_worth(FORMATS["limit-holdem"], hands), exact)[0, 1] > 0.95


def test_ties_share_their_percentile():
    assert percentiles(np.array([9, 1, 5, 5])).tolist() == [0.875, 0.125, 0.5, 0.5]


def test_a_standing_ignores_cards_that_came_later():
    hands, board = np.array([parse_cards("KcKd"), parse_cards("2c2d")]), parse_cards("5h8sJd2h")
    assert standings(FORMATS["limit-holdem"], 1, hands, board).argmax() == 0
    assert standings(FORMATS["limit-holdem"], 2, hands, board).argmax() == 1


def test_a_low_draw_stands_above_nothing_in_hi_lo():
    hands = np.array([parse_cards(h) for h in ("2c3d4h6s", "Kc9dJh4s", "QcTd8h5s", "QdQh9s9c")])
    low_draw, nothing, *_ = standings(FORMATS["stud-hilo"], 1, hands, ())
    assert low_draw > nothing
