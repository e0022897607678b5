"""How the opponent probably plays.

Four forecasts compete, and each is trusted as far as it has predicted the opponent so far:

- two weigh a crowd of styles, one with a long memory and one with a short one;
- two correct that long memory with plain counts, for opponents that no style fits.
"""

import numpy as np

from bots.modeling.crowd import Posterior, judge_forecasts
from bots.trees.modeler.evidence import likely_moves, sight_chances
from bots.trees.modeler.styles import styles
from game.trees import Strategy
from game.trees.rules import TreeGame
from game.trees.tree import Floats, tree_of

FIRST_TRUST = np.array([0.4, 0.1, 0.2, 0.3])
# The chance, at each hand, that the opponent has changed style.
LONG_MEMORY, SHORT_MEMORY = 1e-5, 0.02
# A correction takes the styles' word as worth so many decisions in each situation.
STYLES_WORTH = (3, 20)


class Belief:
    def __init__(self, game: TreeGame) -> None:
        self._game, self._tree = game, tree_of(game)
        self._posterior = Posterior(styles(game), LONG_MEMORY, SHORT_MEMORY)
        self._trust = FIRST_TRUST
        self.counts = np.zeros(len(self._tree.sights))
        self.strategy = Strategy.in_proportion(game, styles(game).usual.astype(np.float64))
        self._plans = np.array([self.strategy.plan()] * len(FIRST_TRUST))

    def update(self, seen: Floats) -> None:
        """Learn from new counts of sights."""
        fit = np.vecdot(np.log([sight_chances(self._tree, plan) for plan in self._plans]), seen)
        self._trust = judge_forecasts(self._trust, fit, FIRST_TRUST)
        self._posterior.update(seen)
        self.counts += seen
        long, short = self._posterior.forecasts().astype(np.float64)
        self._plans = np.array([long, short, *self._corrected(long)])
        mixed = np.einsum("f,fsa->sa", self._trust, self._plans)
        self.strategy = Strategy.in_proportion(self._game, mixed)

    def _corrected(self, plan: Floats) -> list[Floats]:
        # Guessing unseen cards by the last answer makes each update one more step of the
        # expectation-maximization algorithm.
        moves = likely_moves(self.counts, self.strategy)
        by_style = Strategy.in_proportion(self._game, plan).chances
        return [
            Strategy.in_proportion(self._game, moves + worth * by_style).plan()
            for worth in STYLES_WORTH
        ]
