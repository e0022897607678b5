"""The most profitable answer to a belief, within a limit on how exploitable it may be.

A best response always plays the best few dice, so for each seat and bet there is one number to
choose: the *width*. A width of 2.5 plays 6 and 5 always, and 4 half the time.
"""

from bisect import bisect_left
from functools import cache

import numpy as np

from game.dice import DICE, Strategy, best_response, equilibrium
from game.dice.strategy import SHAPE, Floats, Integers
from game.dice.values import TIE, advantages, values_by_bet

# A 6 cannot lose, so no width is below 1. That also keeps the showdowns, and the learning, going.
WIDTHS = np.linspace(1, len(DICE), 21)
# The chips of expected gain to demand for each chip of risk. Even the lowest price is above
# zero: a large risk for a trifling gain is never worth taking.
PRICES = np.geomspace(0.004, 20, 32).tolist()

_ROWS = np.arange(SHAPE[0] * SHAPE[1])


def respond(belief: Strategy, risk_limit: float) -> Strategy:
    """Answer `belief` with a strategy whose exploitability is at most `risk_limit`.

    Each seat and bet takes the width with the best `gain - price * risk`. The price is the
    lowest that keeps the whole within the limit, so risk is spent where it earns the most.
    """
    options, risks = _options()
    gains = np.einsum("rod,rd->ro", options, advantages(belief).reshape(-1, len(DICE))) / len(DICE)

    def choose(price: float) -> Integers:
        return np.asarray((gains - price * risks).argmax(axis=1))

    def is_safe(price: float) -> bool:
        return bool(risks[_ROWS, choose(price)].sum() <= len(_ROWS) * (risk_limit + TIE))

    # Usually the limit does not bind, and one try is enough.
    lowest = 0 if is_safe(PRICES[0]) else bisect_left(PRICES, True, key=is_safe)
    if lowest == len(PRICES):
        return equilibrium()
    strategy: Strategy = options[_ROWS, choose(PRICES[lowest])].reshape(SHAPE)
    strategy.flags.writeable = False
    return strategy


@cache
def _options() -> tuple[Floats, Floats]:
    """The choices [row][option][die - 1] and their risks [row][option]. A row is a seat and bet.

    A risk is how much less than the equilibrium the option wins against its worst enemy.
    """
    dice_above = DICE[-1] - np.array(DICE)
    tables = [equilibrium(), *(np.broadcast_to((w - dice_above).clip(0, 1), SHAPE) for w in WIDTHS)]
    worst_cases = np.stack([values_by_bet(t, best_response(t)).ravel() for t in tables], axis=1)
    options = np.stack([table.reshape(-1, len(DICE)) for table in tables], axis=1)
    return options, worst_cases[:, :1] - worst_cases
