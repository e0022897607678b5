"""Whether an entry ignores something that it knows, such as its seat: mostly the sign of a typo.

A function that tosses its own coins never plays exactly alike in two situations. So we ask whether
its answers differ by more than chance, with Pearson's chi-squared test of homogeneity.
"""

from collections.abc import Sequence

import numpy as np

from bots.strategy_tables import Floats, StrategyTables
from game.tournament import Pairing

# With fewer hands, chance could hide a real difference, so only identical play counts as alike.
_HANDS_TO_ALLOW_FOR_CHANCE = 5000
# An honest learner may well start out the same everywhere.
_HANDS_TO_JUDGE_A_LEARNER = 20_000
# By chance, chi-squared is about its degrees of freedom. These are far beyond that, for one group
# of situations and for the sum of them all.
_MOST_IN_ONE_GROUP = 40
_MOST_PER_DEGREE, _MARGIN = 1.5, 30
_ROUNDING = 1e-6


def blind_spots(tables: StrategyTables, played: Sequence[Pairing], is_table: bool) -> list[str]:
    """A warning for each fact that changed nothing in any of the pairings of the entry `a`."""
    hands, rates = played[0].hands, tables.answer_rates
    if rates is None:
        return []
    if played[0].conduct[played[0].a].learns and hands < _HANDS_TO_JUDGE_A_LEARNER:
        return []
    counts = [hands * rates(_strategy(own, own.a), _strategy(own, own.b)) for own in played]
    exactly = is_table or hands < _HANDS_TO_ALLOW_FOR_CHANCE
    return [
        f"{spot.finding} {spot.cause_in_table if is_table else spot.cause_in_code}"
        for spot in tables.blind_spots
        if _alike(np.stack([np.moveaxis(each, spot.axis, -2) for each in counts]), exactly)
    ]


def _strategy(pairing: Pairing, name: str) -> Floats:
    return np.asarray(pairing.conduct[name].strategy)


def _alike(counts: Floats, exactly: bool) -> bool:
    """`counts` is [...][value of the fact][action]: a table for each group of situations."""
    by_value, by_action = counts.sum(axis=-1, keepdims=True), counts.sum(axis=-2, keepdims=True)
    total = by_value.sum(axis=-2, keepdims=True)
    expected = by_value * by_action / np.where(total, total, 1)
    chi_squared = ((counts - expected) ** 2 / np.where(expected, expected, 1)).sum(axis=(-2, -1))
    if exactly:
        return bool(chi_squared.max() < _ROUNDING)
    values, actions = ((each > 0).sum(axis=(-2, -1)) for each in (by_value, by_action))
    degrees = (np.maximum(values - 1, 0) * np.maximum(actions - 1, 0)).sum()
    return bool(
        chi_squared.max() < _MOST_IN_ONE_GROUP
        and chi_squared.sum() < _MOST_PER_DEGREE * degrees + _MARGIN
    )
