"""The modeler without its moods, to measure what they add."""

import numpy as np

from bots.dice.modeler import Modeler
from bots.dice.modeler.evidence import Decisions
from bots.dice.modeler.moods import Moods
from game.dice import Strategy
from game.dice.strategy import Floats


class _NoMoods(Moods):
    def shift(self, calm: Strategy, windows: Floats) -> Strategy:
        return calm.copy()

    def update(self, decisions: Decisions, windows: Floats, calm: Strategy) -> Floats:
        return np.ones(len(windows))


class MoodBlindModeler(Modeler):
    def __init__(self) -> None:
        super().__init__()
        self.moods = _NoMoods()
