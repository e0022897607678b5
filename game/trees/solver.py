"""CFR+: find an equilibrium by playing against yourself, and doing more of what you regret missing.

The method is Oskari Tammelin's, from "Solving Large Imperfect Information Games Using CFR+" (2014).
All arrays are [situation][action], so one line treats every card and every situation at once.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice

import numpy as np

from game.trees.rules import SEATS, TreeGame
from game.trees.strategy import Strategy
from game.trees.tree import tree_of
from game.trees.values import best_response, counterfactual_values, exploitability

MOST_EXPLOITABLE = 0.001
# The average never quite forgets the first iterations. A chance below this is such a leftover.
_LEFTOVER = 0.003
_ITERATIONS_BETWEEN_CHECKS = 200


def cfr_plus(game: TreeGame) -> Iterator[Strategy]:
    """The average strategy after each iteration, without end. It tends to an equilibrium."""
    tree = tree_of(game)
    regrets, total = np.zeros(tree.legal.shape), np.zeros(tree.legal.shape)
    for iteration in count(1):
        for seat in SEATS:
            own = tree.legal & (tree.seat == seat)[:, None]
            current = Strategy.in_proportion(game, regrets)
            values = counterfactual_values(current, current)
            # An action's regret: how much more it would have won than the current mix.
            missed = values - np.vecdot(current.chances, values)[:, None]
            # The "plus": regret never falls below zero, so an action can come back at once.
            regrets = np.maximum(regrets + own * missed, 0)
            # Later iterations are better, so they count for more.
            total += own * iteration * current.plan()
        yield Strategy.in_proportion(game, total)


@cache
def equilibrium(game: TreeGame) -> Strategy:
    """A strategy from which nobody wins more than `MOST_EXPLOITABLE` chips per hand."""
    step = _ITERATIONS_BETWEEN_CHECKS
    candidates = map(_tidied, islice(cfr_plus(game), step - 1, None, step))
    return next(each for each in candidates if exploitability(each) <= MOST_EXPLOITABLE)


def _tidied(average: Strategy) -> Strategy:
    tidy = Strategy.in_proportion(average.game, average.chances * (average.chances > _LEFTOVER))
    # After a move that it never makes, the average has learned nothing. But a person may get
    # there and ask for advice, so take a best response's.
    gets_there = tidy.plan().any(axis=1, keepdims=True)
    return Strategy(tidy.game, np.where(gets_there, tidy.chances, best_response(average).chances))
