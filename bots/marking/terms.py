"""What marking needs from a game. Tables have the form of its `StrategyTables`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from bots.strategy_tables import Floats

Table = TypeVar("Table")

LEARNING = "learning"
OF_EACH_FIXED_KIND = 2
# Most draws will do, so this many fail only if the flaws are badly chosen.
_MOST_DRAWS = 100
# What a student is told about each kind of opponent.
KINDS = {
    "tight": "Fold too often",
    "loose": "Bet and call too often",
    "bluffing": "Bet weak hands too often",
    "stubborn": "Play the same hands, whatever the size of the bet",
    "passive": "Check and call with hands that should bet",
    "erratic": "Make some moves at random",
    "nearly perfect": "Play close to the equilibrium",
    LEARNING: "Find your habits and use them",
}


class Opponent(NamedTuple):
    kind: str  # an adjective
    create: Callable[[], Any]


class Edit(NamedTuple):
    """Always take one action in some situations. `cells` are places in `gains`, flattened.

    `rule` is an instruction, with a gap for the word "always ".
    """

    rule: str
    cells: NDArray[np.intp]


class Marking(Protocol):
    @property
    def equilibrium(self) -> Floats: ...

    @property
    def edits(self) -> Sequence[Edit]:
        """The changes that advice chooses from, the smallest first."""

    def panel(self, rng: np.random.Generator) -> list[Opponent]: ...

    def looseness(self, table: Floats) -> float:
        """Above zero if it puts in chips more often than the equilibrium."""

    def gains(self, own: Floats, opponent: Floats) -> Floats:
        """What always taking each action in each situation would add to `own`'s result."""

    def edited(self, own: Floats, edit: Edit) -> Floats: ...


def draw_fixed(
    flaws: Mapping[str, Callable[[np.random.Generator], Table]],
    rng: np.random.Generator,
    starters_lead: Callable[[Table], float],
    starters_weakness: float,
) -> list[tuple[str, Table]]:
    """Some tables of each kind, against which the equilibrium's mark can exceed the starter's.

    The starter wins more than the equilibrium from a loose opponent, and loses its exploitability
    to each learner. So we draw again until its whole lead is less than what one learner takes back.
    """
    for _ in range(_MOST_DRAWS):
        drawn = [(kind, flaws[kind](rng)) for kind in flaws for _ in range(OF_EACH_FIXED_KIND)]
        if sum(starters_lead(table) for _, table in drawn) < starters_weakness:
            return drawn
    raise ValueError("The starter beats the equilibrium against every panel with these flaws.")
