"""A new opponent every match. The source shows how a style is drawn, but not which one was."""

import numpy as np

from bots.base import Difficulty
from bots.dice.base import FixedBot
from game.dice import BETS, DICE, Seat

# Most styles are more careful with large bets, as people are, and a few bluff with a 1.
TIGHTENS = 0.7
BLUFFS = 0.3


class Mystery(FixedBot):
    name = "mystery"
    title = "The Mystery Guest"
    difficulty = Difficulty.MEDIUM
    description = "Draws a secret style for each match and sticks to it. Can you work it out?"

    def __init__(self, seed: int | None = None) -> None:
        rng = np.random.default_rng(seed)
        # How many of the best dice it plays in each seat, at the smallest bet and the largest.
        self._widths = rng.uniform(1, len(DICE), (len(Seat), 2))
        for widths in self._widths:
            if rng.random() < TIGHTENS:
                widths[:] = sorted(widths, reverse=True)
        self._bluffs = rng.uniform(0.4, 1) if rng.random() < BLUFFS else 0.0
        super().__init__(seed)

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        width = np.interp(bet, (BETS[0], BETS[-1]), self._widths[seat])
        bluff = self._bluffs if seat is Seat.SB and die == DICE[0] else 0
        return float(np.clip(width - (DICE[-1] - die), bluff, 1))
