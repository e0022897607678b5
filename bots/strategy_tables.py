"""What tournaments need from a game whose strategies are tables of probabilities."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# Less than this many chips per hand would print as zero.
NEGLIGIBLE = 0.0005
# A longer list of faults would not say where to begin.
MOST_NAMED = 3


class TableError(ValueError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


class Leak(NamedTuple):
    """A habit in words, and what it loses to the equilibrium, in the game's unit."""

    habit: str
    cost: float


def costliest(leaks: Iterable[Leak]) -> list[Leak]:
    """The few that are worth naming, the worst first."""
    noticeable = (leak for leak in leaks if leak.cost >= NEGLIGIBLE)
    return sorted(noticeable, key=lambda leak: -leak.cost)[:MOST_NAMED]


class Repair(NamedTuple):
    """A change to one situation, and the exploitability that it alone would leave."""

    situation: str
    meaning: str
    advice: str
    exploitability: float


class Grid(NamedTuple):
    """Part of a strategy, laid out for a heat map."""

    caption: str
    axes: str
    rows: Sequence[object]
    columns: Sequence[object]
    chances: Floats  # [row][column]; NaN is unknown


class BlindSpot(NamedTuple):
    """A warning for an entry that plays alike all along one axis of its strategy."""

    axis: int
    finding: str
    cause_in_code: str
    cause_in_table: str


class StrategyTables(NamedTuple):
    shape: tuple[int, ...]
    read_csv: Callable[[str], Floats]  # raises TableError
    value: Callable[[Floats, Floats], float]  # what the first wins from the second
    exploitability: Callable[[Floats], float]
    leaks: Callable[[Floats], list[Leak]]
    grids: Callable[[Floats], list[Grid]]
    # The rest is for `check` and `new`.
    as_text: Callable[[Floats], tuple[str, str]] | None = None  # heading and rows; or else `grids`
    repairs: Callable[[Floats], list[Repair]] | None = None
    starter: Callable[[], str] | None = None  # as CSV
    blind_spots: Sequence[BlindSpot] = ()
    # For those: how often per hand the first gives each answer to the second, as [...][action].
    answer_rates: Callable[[Floats, Floats], Floats] | None = None
