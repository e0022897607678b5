"""The dice panel: players who know the equilibrium but for one flaw, and players who learn."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

from bots.dice.base import DiceBot
from bots.dice.counter import Counter
from bots.dice.modeler import Modeler
from bots.dice.snapshot import Snapshot
from bots.marking.terms import LEARNING, Opponent, draw_fixed
from game.dice import (
    Observations,
    Seat,
    Strategy,
    equilibrium,
    exploitability,
    tabulate,
    value,
)
from game.dice.strategy import SHAPE, best_dice

# How the untouched starter plays.
STARTER = tabulate(lambda seat, bet, die: die >= (4 if seat is Seat.SB else 5))
# In hands. Much shorter memories see too few showdowns at each bet to find a weakness.
_MEMORIES = (3_000, 10_000), (10_000, 50_000)
_BY_SEAT = (len(Seat), 1)


class Forgetful(Counter):
    """It follows an opponent who changes, since old hands fade."""

    def __init__(self, memory: float) -> None:
        super().__init__()
        self._memory = memory

    def observe(self, hands: Observations) -> None:
        self._counts *= np.exp(-len(hands) / self._memory)
        super().observe(hands)


def draw(rng: Generator) -> list[Opponent]:
    def starters_lead(table: Strategy) -> float:
        return value(STARTER, table) - value(equilibrium(), table)

    fixed = draw_fixed(_FLAWS, rng, starters_lead, exploitability(STARTER))
    learners: list[Callable[[], DiceBot]] = [Modeler, Counter]
    learners += [partial(Forgetful, rng.uniform(*hands)) for hands in _MEMORIES]
    return [
        *(Opponent(kind, partial(Snapshot, table)) for kind, table in fixed),
        *(Opponent(LEARNING, learner) for learner in learners),
    ]


def _tight(rng: Generator) -> Strategy:
    return best_dice(np.maximum(equilibrium().sum(axis=2) - rng.uniform(0.5, 1.5, _BY_SEAT), 0.5))


def _loose(rng: Generator) -> Strategy:
    return best_dice(equilibrium().sum(axis=2) + rng.uniform(0.4, 1.4, _BY_SEAT))


def _bluffing(rng: Generator) -> Strategy:
    table = equilibrium().copy()
    table[Seat.SB] = np.maximum(table[Seat.SB], rng.uniform(0.15, 0.5))
    return table


def _stubborn(rng: Generator) -> Strategy:
    """It plays the same dice at every bet."""
    return best_dice(rng.uniform(1, 3.5, _BY_SEAT))


def _erratic(rng: Generator) -> Strategy:
    return equilibrium() + rng.uniform(0.1, 0.3) * (rng.random(SHAPE) - equilibrium())


_FLAWS = {
    "tight": _tight,
    "loose": _loose,
    "bluffing": _bluffing,
    "stubborn": _stubborn,
    "erratic": _erratic,
}
