"""A game from outside the project: `python toy.py tournament --game toy`."""

import numpy as np

import bots
from bots.base import Bot, Difficulty
from bots.contest import BaseContest
from dicepoker_site.cli import main
from game.statistics import Tally, estimate
from game.tournament import Pairing


class Low(Bot):
    name = "low"
    difficulty = Difficulty.EASY
    description = "Names 1 or 2."

    def number(self):
        return self.rng.integers(1, 3)


class High(Low):
    name = "high"
    description = "Names 2 or 3."

    def number(self):
        return self.rng.integers(2, 4)


class HigherNumber(BaseContest):
    def play(self, a, b, seed):
        first, second = a.create(seed), b.create(seed + 1)
        points = np.sign([first.number() - second.number() for _ in range(self.hands)])
        result = estimate(Tally.of(points))
        return Pairing(a.name, b.name, self.hands, result.mean, result.ci95)


bots.register(
    bots.GameSpec("toy", "Higher number", [Low, High], HigherNumber, 50, unit="points a hand")
)

if __name__ == "__main__":
    main()
