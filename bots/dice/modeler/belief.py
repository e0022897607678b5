"""What the opponent probably does when in no mood.

Nine forecasts compete, and each is trusted as far as it has predicted the opponent so far:

- two weigh a crowd of sensible people, one with a long memory and one with a short one;
- two do the same with a broader crowd, for each seat by itself;
- three correct that long memory with plain counts, for opponents that no style fits;
- two give every bet a cutoff of its own, in each seat or in both, for play that jumps about.
"""

import numpy as np

from bots.dice.modeler import evidence
from bots.dice.modeler.cutoffs import Cutoffs
from bots.dice.modeler.evidence import share_out, sight_chances
from bots.dice.modeler.people import people
from bots.dice.modeler.styles import styles
from bots.modeling.crowd import Posterior, judge_forecasts
from game.dice import BETS, Seat, Strategy
from game.dice.strategy import SHAPE, Floats

# Where each forecast stands among the nine, and how far it is trusted at first.
PEOPLE, BY_STYLE, CORRECTED = slice(0, 2), slice(2, 4), slice(4, 7)
SEAT_CUTOFFS, SHARED_CUTOFFS = 7, 8
FIRST_TRUST = np.array([0.48, 0.03, 0.2, 0.04, 0.06, 0.04, 0.04, 0.04, 0.07])

# The chance, at each decision, that the opponent has changed style.
LONG_MEMORY, SHORT_MEMORY = 1e-5, 0.02

# A correction pools the counts of bets within its reach, and takes the styles' word as worth so
# many deals of a die. The first learns early, the second spots quirks, the third is fine tuning.
CORRECTIONS = ((2, 1), (0.1, 0.7), (0.1, 12))
_REACH, _STYLES_WORTH = np.array(CORRECTIONS).T[..., None, None, None]
_POOLS = np.exp(-0.5 * (np.subtract.outer(BETS, BETS) / _REACH) ** 2)
# No forecast is certain, or one surprise would have a logarithm of minus infinity.
DOUBT = 0.001


class Belief:
    """`plays` is the chance that the opponent plays on, for each [seat][bet - 3][die - 1]."""

    def __init__(self) -> None:
        self.trust = FIRST_TRUST
        self._counts = np.zeros(evidence.SHAPE)
        self._people = Posterior(people(), LONG_MEMORY, SHORT_MEMORY)
        self._styles = [Posterior(styles(seat), LONG_MEMORY, SHORT_MEMORY) for seat in Seat]
        self._seat_cutoffs, self._shared_cutoffs = Cutoffs(), Cutoffs()
        self._forecasts = np.empty((len(FIRST_TRUST), *SHAPE))
        self._forecasts[:] = [styles(seat).usual for seat in Seat]
        self._forecasts[PEOPLE] = people().usual
        self.plays = self._mixture()

    def update(self, seen: Floats) -> None:
        """Learn from new counts of [seat][bet - 3][sight]."""
        self._judge_forecasts(seen)
        self._people.update(seen)
        self._forecasts[PEOPLE] = self._people.forecasts()
        for seat, posterior in enumerate(self._styles):
            posterior.update(seen[seat])
            self._forecasts[BY_STYLE, seat] = posterior.forecasts()
        self._counts += seen
        self._refit_to_counts()
        self.plays = self._mixture()

    def _mixture(self) -> Strategy:
        mixed: Floats = self.trust @ self._forecasts.reshape(len(self.trust), -1)
        return mixed.reshape(SHAPE)

    def _judge_forecasts(self, seen: Floats) -> None:
        fit = np.log(sight_chances(self._forecasts)).reshape(len(self.trust), -1) @ seen.ravel()
        self.trust = judge_forecasts(self.trust, fit, FIRST_TRUST)

    def _refit_to_counts(self) -> None:
        self._forecasts[CORRECTED] = self._corrected(self._forecasts[BY_STYLE][0])
        self._forecasts[SEAT_CUTOFFS] = self._seat_cutoffs.refit(self._counts)
        self._forecasts[SHARED_CUTOFFS] = self._shared_cutoffs.refit(self._counts.sum(axis=0))

    def _corrected(self, by_style: Floats) -> Floats:
        """by_style + pooled(played - dealt * by_style) / (pooled(dealt) + the styles' worth)"""
        # Sharing out unseen dice by the last answer makes each update one more step of the
        # expectation-maximization algorithm.
        played, folded = share_out(self._counts, self._forecasts[CORRECTED])
        dealt = played + folded
        surprise = _POOLS @ (played - dealt * by_style)
        corrected: Floats = by_style + surprise / (_POOLS @ dealt + _STYLES_WORTH)
        return corrected.clip(DOUBT, 1 - DOUBT)
