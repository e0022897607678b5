"""How good hands look to those who hold them, at one point of the deal."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bots.cards.simulation.starting import starting_worth
from game.cards import Cards, Format, Ranking, hand_strengths
from game.cards.evaluator import CardArray, Floats


def standings(format: Format, street: int, hands: CardArray, board: Cards) -> Floats:
    """[hand][card] -> [hand]: from 0 for the worst of these on that street to 1 for the best.

    Cards that were dealt after the street are left out.
    """
    dealt = format.streets[: street + 1]
    hands = hands[:, : sum(len(each.hole) for each in dealt)]
    if street == 0:
        return percentiles(starting_worth(format, hands))
    if len(dealt) < len(format.streets):
        format = _counting_low_draws(format)
    halves = hand_strengths(format, hands, board[: sum(each.board for each in dealt)])
    if len(halves) == 1:
        return percentiles(halves[0])
    # Cubed, as one strong half is worth more than two middling ones.
    return percentiles(percentiles(halves[0]) ** 3 + percentiles(halves[1]) ** 3)


def percentiles(values: NDArray[np.int32] | Floats) -> Floats:
    """The fraction of the values below each one, with ties counting half."""
    _, kind, counts = np.unique(values, return_inverse=True, return_counts=True)
    below: Floats = counts.cumsum() - counts / 2
    return below[kind] / len(values)


@cache
def _counting_low_draws(format: Format) -> Format:
    """Razz's ranking also orders the hands that have no eight-or-better low yet."""
    rankings = (Ranking.RAZZ_LOW if r is Ranking.EIGHT_LOW else r for r in format.rankings)
    return replace(format, rankings=tuple(rankings))
