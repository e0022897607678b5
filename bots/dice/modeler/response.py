"""The most profitable answer to a belief, within a limit on how exploitable it may be.

Start from the equilibrium. A *step* plays one die a little more or a little less often at one
bet. It gains something against the belief, and risks something against a perfect opponent. Take
the steps with the most gain for their risk, until the limit is used up.

A best response always plays the best few dice, so each seat and bet has one line of steps toward
looser play and one toward tighter. Along a line gains shrink and risks grow, so the steps are
taken in their order and their risks add up exactly.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.dice import BETS, DICE, Strategy, best_response, equilibrium
from game.dice.strategy import SHAPE, Floats, Integers, best_dice, rows_of
from game.dice.values import TIE, advantages, values_by_bet

# How many of the best dice it may play. A 6 cannot lose, so no width is below 1. That also keeps
# the showdowns, and the learning, going.
WIDTHS = np.linspace(1, len(DICE), 11)
# However large the limit, a step must gain this much for each chip that it risks.
LEAST_WORTH = 0.004


class Steps(NamedTuple):
    cell: Integers  # which entry of the flattened strategy changes
    change: Floats
    risk: Floats  # the exploitability that it adds
    worth_per_advantage: Floats


def respond(belief: Strategy, risk_limit: float, bets: range = BETS) -> Strategy:
    """Answer `belief` with a strategy whose exploitability at `bets` is at most `risk_limit`."""
    steps = _steps(bets)
    worth = advantages(belief).take(steps.cell) * steps.worth_per_advantage
    (taken,) = (worth > LEAST_WORTH).nonzero()
    if steps.risk[taken].sum() > risk_limit:
        taken = taken[worth[taken].argsort()[::-1]]
        taken = taken[: steps.risk[taken].cumsum().searchsorted(risk_limit + TIE)]
    changes = np.bincount(steps.cell[taken], steps.change[taken], belief.size).reshape(SHAPE)
    strategy: Strategy = (equilibrium() + changes).clip(0, 1)
    strategy.flags.writeable = False
    return strategy


@cache
def _steps(bets: range) -> Steps:
    is_dealt = np.zeros(SHAPE, bool)
    is_dealt[:, rows_of(bets)] = True
    safe_width = equilibrium().sum(axis=2)
    looser = [np.maximum(safe_width, width) for width in WIDTHS]
    tighter = [np.minimum(safe_width, width) for width in WIDTHS[::-1]]
    steps = []
    for line in (looser, tighter):
        for before, after in pairwise(map(best_dice, line)):
            change = after - before
            risk = np.broadcast_to((_worst_cases(before) - _worst_cases(after))[..., None], SHAPE)
            moved = (np.abs(change) > TIE) & is_dealt
            steps.append((np.flatnonzero(moved), change[moved], risk[moved]))
    cell, change, risk = map(np.concatenate, zip(*steps, strict=True))
    # A step from one equilibrium to another is free. Call it nearly free, to divide by it.
    risk = np.maximum(risk, TIE**2)
    # The fewer the bets, the more often each comes up. Gain and risk grow alike.
    return Steps(cell, change, risk * (len(BETS) / len(bets)), change / equilibrium().size / risk)


def _worst_cases(strategy: Strategy) -> Floats:
    """What each [seat][bet - 3] adds to the strategy's value against its worst enemy."""
    values = values_by_bet(strategy, best_response(strategy))
    return values / values.size
