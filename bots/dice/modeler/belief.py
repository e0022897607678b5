"""What the opponent probably does in one seat.

Six forecasts compete, and each is trusted as far as it has predicted the opponent so far:

- two weigh the crowd of styles by Bayes' rule, one with a long memory and one with a short one;
- three correct the long memory with plain counts, for opponents that no style fits;
- one gives every bet a cutoff of its own, for opponents whose play jumps about.

Axis names: k is a style, and c a (bet, sight) cell that was just seen.
"""

import numpy as np

from bots.dice.modeler.cutoffs import Cutoffs
from bots.dice.modeler.evidence import SIGHTS, share_out, sight_chances
from bots.dice.modeler.styles import PRIOR, crowd
from game.dice import BETS, Seat
from game.dice.strategy import Floats, Integers

# The chance, at each decision, that the opponent has changed style: long memory, short memory.
CHANGE_RATES = (1e-5, 0.02)
LONG, SHORT = range(len(CHANGE_RATES))

# A correction pools the counts of bets within its reach, and takes the styles' word as worth so
# many deals of a die. The first learns early, the second spots quirks, the third is fine tuning.
CORRECTIONS = ((2, 1), (0.1, 0.7), (0.1, 12))
_REACH, _STYLES_WORTH = np.array(CORRECTIONS).T[..., None, None]
_POOLS = np.exp(-0.5 * (np.subtract.outer(BETS, BETS) / _REACH) ** 2)

# Counts change slowly and correcting takes time, so it is done once in so many decisions.
CORRECT_EVERY = 4

# Where each kind of forecast stands among the six.
BY_STYLE, CORRECTED, BY_CUTOFFS = slice(0, 2), slice(2, 5), 5
# Most opponents keep to one style, so the long memory starts ahead.
FIRST_TRUST = np.array([0.55, 0.1, 0.1, 0.1, 0.1, 0.05])
# Trust drifts back to where it began, so that a forecast that was wrong can return.
TRUST_DRIFT = 0.001
# No forecast is certain, or one surprise would have a logarithm of minus infinity.
DOUBT = 0.001


class Belief:
    """`plays` is the chance that the opponent plays on, for each [bet - 3][die - 1]."""

    def __init__(self, seat: Seat) -> None:
        self.counts = np.zeros((len(BETS), SIGHTS))
        self.trust = FIRST_TRUST
        self._crowd = crowd(seat)
        self._cutoffs = Cutoffs()
        self._uncorrected = 0.0
        self._weights = np.tile(PRIOR, (len(CHANGE_RATES), 1))
        self.plays: Floats = np.vecdot(self._crowd.plays, PRIOR).astype(np.float64)
        self._forecasts = np.tile(self.plays, (len(self.trust), 1, 1))

    def update(self, seen: Floats) -> None:
        """Learn from new counts of [bet - 3][sight]."""
        self.counts += seen
        (cells,) = seen.ravel().nonzero()
        times = seen.take(cells)
        decisions = float(times.sum())
        self._judge_forecasts(seen)
        self._weigh_styles(cells, times, decisions)
        # Not a matrix product: at this size, BLAS may start threads of its own.
        self._forecasts[BY_STYLE] = np.vecdot(self._weights[:, None, None], self._crowd.plays)
        self._uncorrected += decisions
        if self._uncorrected >= CORRECT_EVERY:
            self._forecasts[CORRECTED] = self._corrected(self._forecasts[LONG])
            self._forecasts[BY_CUTOFFS] = self._cutoffs.refit(self.counts)
            self._uncorrected = 0
        self.plays = self.trust @ self._forecasts.swapaxes(0, 1)

    def _judge_forecasts(self, seen: Floats) -> None:
        fit = np.log(sight_chances(self._forecasts)).reshape(len(self.trust), -1) @ seen.ravel()
        trust = self.trust * np.exp(fit - fit.max())
        self.trust = trust * ((1 - TRUST_DRIFT) / trust.sum()) + TRUST_DRIFT * FIRST_TRUST

    def _weigh_styles(self, cells: Integers, times: Floats, decisions: float) -> None:
        """Allow for a change of style, then multiply each weight by how well its style fits."""
        fit = np.einsum("c,ck->k", times.astype(np.float32), self._crowd.log_chances[cells])
        likelihood = np.exp(fit - fit.max())
        for weights, change_rate in zip(self._weights, CHANGE_RATES, strict=True):
            weights += (1 - (1 - change_rate) ** decisions) * (PRIOR - weights)
            weights *= likelihood / weights.dot(likelihood)

    def _corrected(self, by_style: Floats) -> Floats:
        """by_style + pooled(played - dealt * by_style) / (pooled(dealt) + the styles' worth)"""
        # Sharing out unseen dice by the last answer makes each update one more step of the
        # expectation-maximization algorithm.
        played, folded = share_out(self.counts, self._forecasts[CORRECTED])
        dealt = played + folded
        surprise = _POOLS @ (played - dealt * by_style)
        corrected: Floats = by_style + surprise / (_POOLS @ dealt + _STYLES_WORTH)
        return corrected.clip(DOUBT, 1 - DOUBT)
