"""Plain counts of how the opponent played inside each window, for the bot's read to quote.

Axis names: h is a decision, b a block of them, t a trigger, and w a window.
"""

import numpy as np

from bots.dice.modeler.events import NO_WINDOWS
from game.dice.strategy import Floats

# Somebody who loosens up for good loses more big pots from then on, which looks like tilt in the
# totals. A real mood comes and goes, so it also shows within blocks of this many decisions.
BLOCK = 12


class MoodCounts:
    def __init__(self) -> None:
        self.asked = self.played = 0
        self.asked_inside, self.played_inside = np.zeros((2, *NO_WINDOWS.shape))
        self._excess, self._excess_squared = np.zeros((2, *NO_WINDOWS.shape))
        self._windows = np.zeros((0, NO_WINDOWS.size), dtype=bool)  # of the unfinished block
        self._plays = np.zeros(0)

    def add(self, windows: Floats, plays: Floats) -> None:
        """Decisions made in these [h][t][w]. `plays` is 1 for a bet or call, and 0 for a fold."""
        windows = windows.reshape(len(plays), NO_WINDOWS.size)
        self.asked += len(plays)
        self.played += int(plays.sum())
        self.asked_inside.flat += windows.sum(axis=0)
        self.played_inside.flat += plays @ windows
        self._windows = np.concatenate([self._windows, windows > 0])
        self._plays = np.concatenate([self._plays, plays])
        if whole := len(self._plays) // BLOCK * BLOCK:
            self._compare_within_blocks(whole)

    def consistency(self, trigger: int, window: int) -> float:
        """How steadily the blocks show more play inside than outside, in standard deviations.

        It is negative for less play. One block alone cannot take it beyond 1.
        """
        spread = self._excess_squared[trigger, window] ** 0.5
        return float(self._excess[trigger, window] / spread) if spread > 1e-9 else 0.0

    def _compare_within_blocks(self, decisions: int) -> None:
        plays = self._plays[:decisions].reshape(-1, BLOCK)
        windows = self._windows[:decisions].reshape(-1, BLOCK, *NO_WINDOWS.shape)
        excess = np.einsum("bh,bhtw->btw", plays - plays.mean(axis=1, keepdims=True), windows)
        self._excess += excess.sum(axis=0)
        self._excess_squared += (excess**2).sum(axis=0)
        self._windows, self._plays = (
            self._windows[decisions:].copy(),
            self._plays[decisions:].copy(),
        )
