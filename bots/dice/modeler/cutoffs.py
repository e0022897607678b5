"""A forecast for opponents whose play jumps about from one bet to the next.

At each bet they are taken to play their best few dice, with a cutoff that has nothing to do with
the next bet's. The bets share only which cutoffs this opponent is fond of.
"""

import numpy as np

from bots.dice.modeler.evidence import sight_chances
from game.dice import DICE
from game.dice.strategy import Floats

# Nobody keeps to a cutoff every time.
SLIP = 0.02
# Each cutoff counts as used at this many bets already, so that none is ever ruled out.
BENEFIT_OF_DOUBT = 0.5

# [cutoff][die - 1], from playing every die to playing none.
_PLAYS = np.array([[die > cutoff for die in DICE] for cutoff in (0, *DICE)]).clip(SLIP, 1 - SLIP)
_LOG_CHANCES = np.log(sight_chances(_PLAYS))


class Cutoffs:
    def __init__(self) -> None:
        self._fondness = np.ones(len(_PLAYS))

    def refit(self, counts: Floats) -> Floats:
        """The chance of playing each [..., bet - 3, die - 1], given counts of each sight."""
        fit = counts @ _LOG_CHANCES.T
        weights = self._fondness * np.exp(fit - fit.max(axis=-1, keepdims=True))
        weights /= weights.sum(axis=-1, keepdims=True)
        self._fondness = weights.sum(axis=-2, keepdims=True) + BENEFIT_OF_DOUBT
        return np.asarray(weights @ _PLAYS)
