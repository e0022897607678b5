"""The obvious way to model an opponent, and a lesson in why it fails.

It counts what was shown in each of the 192 situations separately, and trusts the counts at once.
A match of 100 hands has about 20 showdowns, so nearly every count is 0 or 1. Compare `modeler`.
"""

import numpy as np

from bots.base import Difficulty
from bots.dice.base import DiceBot
from bots.dice.modeler import evidence
from game.dice import DICE, Observations, Strategy, best_response
from game.dice.strategy import Floats


class Counter(DiceBot):
    name = "counter"
    title = "The Bean Counter"
    difficulty = Difficulty.EASY
    description = "Counts your showdowns and jumps to conclusions. It needs thousands of hands."

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._counts = np.zeros(evidence.SHAPE)

    def counts(self) -> Floats:
        return self._counts.copy()

    def belief(self) -> Strategy:
        """For each seat and bet: how often the opponent plays on, shared among the dice shown."""
        shown = self._counts[..., evidence.SHOWN]
        decisions = self._counts.sum(axis=2, keepdims=True)
        played = decisions - self._counts[..., evidence.FOLDED, None]
        # One imaginary play, with any die, and one imaginary fold: never divide by zero.
        play_rate = (played + 1) / (decisions + 2)
        die_share = (shown + 1 / len(DICE)) / (shown.sum(axis=2, keepdims=True) + 1)
        return np.asarray(np.minimum(len(DICE) * play_rate * die_share, 1))

    def strategy(self) -> Strategy:
        return best_response(self.belief())

    def observe(self, hands: Observations) -> None:
        self._counts += evidence.tally(hands)
