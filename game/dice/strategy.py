"""A strategy is a table of probabilities, indexed [seat][bet - 3][die - 1].

It holds P(bet) for the small blind and P(call) for the big blind.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.dice.rules import BETS, DICE, Seat

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Strategy: TypeAlias = Floats

SHAPE = (len(Seat), len(BETS), len(DICE))


def tabulate(chance: Callable[[Seat, int, int], float]) -> Strategy:
    """The read-only table of `chance(seat, bet, die)`."""
    table = np.array(
        [[[chance(seat, bet, die) for die in DICE] for bet in BETS] for seat in Seat],
        dtype=np.float64,
    )
    table.flags.writeable = False
    return table


def best_dice(widths: Floats) -> Strategy:
    """Play only the best dice. A width of 2.5 plays a 6 and a 5 always, and a 4 half the time.

    `widths` are [seat][bet - 3], or [seat][1] for the same dice at every bet.
    """
    dice_above = DICE[-1] - np.array(DICE)
    return np.asarray((np.broadcast_to(widths[..., None], SHAPE) - dice_above).clip(0, 1))


def rows_of(bets: range) -> slice:
    """Where these bets are on a strategy's second axis."""
    return slice(bets.start - BETS.start, bets.stop - BETS.start)


def look_up(strategy: Strategy, seat: Seat, bet: Integers, die: Integers) -> Floats:
    """The strategy's probability in each of a batch of situations."""
    cell = bet * len(DICE) + die - (BETS.start * len(DICE) + DICE.start)
    table: Floats = strategy[seat]
    return table.take(cell)
