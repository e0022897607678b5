"""What a player learns from finished hands."""

from dataclasses import dataclass

import numpy as np

from game.dice.strategy import Integers

UNSEEN = 0


@dataclass(frozen=True)
class Observations:
    """Equally long integer arrays, one entry per hand, in order and from the observer's side.

    `ending` holds `Ending` values, and `opponent_die` is 0 unless there was a showdown.
    """

    seat: Integers
    bet: Integers
    die: Integers
    ending: Integers
    opponent_die: Integers
    payoff: Integers

    def __post_init__(self) -> None:
        # Callers may pass lists or narrow integer types, which would overflow in index sums.
        columns = vars(self)
        for name, given in columns.items():
            column = columns[name] = np.asarray(given, dtype=np.int64)
            if column.ndim != 1 or column.shape != self.seat.shape:
                raise ValueError(f"{name} must be a flat array with one entry per hand.")

    def __len__(self) -> int:
        return len(self.seat)
