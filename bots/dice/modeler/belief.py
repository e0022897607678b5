"""What the opponent probably does in one seat.

Several forecasts compete, and each is trusted as far as it has predicted the opponent so far:

- two weigh the crowd of styles by Bayes' rule, one with a long memory and one with a short one;
- the others correct the long memory with plain counts, for opponents that no style fits.
"""

import numpy as np

from bots.dice.modeler.evidence import SIGHTS, share_out, sight_chances
from bots.dice.modeler.styles import STYLES, crowd
from game.dice import BETS, Seat
from game.dice.strategy import Floats

# The chance, at each decision, that the opponent has changed style: long memory, short memory.
CHANGE_RATES = np.array([[1e-5], [0.02]], dtype=np.float32)
LONG, SHORT = range(len(CHANGE_RATES))

# Each correction pools the counts of bets within some reach, and takes the styles' word for
# worth so many sightings of a die. Wide pools learn early; narrow ones are right in the end.
CORRECTIONS = ((100, 4), (3, 3), (0.1, 1.5), (3, 30), (0.1, 20))
_REACH, _STYLES_WORTH = np.array(CORRECTIONS).T[..., None, None]
_POOLS = np.exp(-0.5 * (np.subtract.outer(BETS, BETS) / _REACH) ** 2)

FIRST_TRUST = np.array([0.6, 0.15, 0.05, 0.05, 0.05, 0.05, 0.05])
# Trust drifts back to where it began, so that a forecast that was wrong can return.
TRUST_DRIFT = 0.001
# No forecast is certain, or one surprise would have a logarithm of minus infinity.
DOUBT = 1e-3


class Belief:
    def __init__(self, seat: Seat) -> None:
        self._crowd = crowd(seat)
        self.counts = np.zeros((len(BETS), SIGHTS))
        self.trust = FIRST_TRUST
        self._weights = np.full((len(CHANGE_RATES), STYLES), 1 / STYLES, dtype=np.float32)
        self._forecasts = np.tile(
            self._crowd.plays.mean(axis=-1, dtype=float), (len(self.trust), 1, 1)
        )

    def plays(self) -> Floats:
        """The chance that the opponent plays on, for each [bet - 3][die - 1]."""
        return np.asarray(np.einsum("f,fbd->bd", self.trust, self._forecasts))

    def update(self, seen: Floats) -> None:
        """Learn from new counts of [bet - 3][sight]."""
        self.counts += seen
        self._judge_forecasts(seen)
        self._weigh_styles(seen)
        by_style = np.vecdot(self._weights[:, None, None], self._crowd.plays)
        self._forecasts = np.concatenate([by_style, self._corrected(by_style[LONG])])

    def _judge_forecasts(self, seen: Floats) -> None:
        fit = np.einsum("fbs,bs->f", np.log(sight_chances(self._forecasts)), seen)
        trust = self.trust * np.exp(fit - fit.max())
        self.trust = (1 - TRUST_DRIFT) * trust / trust.sum() + TRUST_DRIFT * FIRST_TRUST

    def _weigh_styles(self, seen: Floats) -> None:
        cells = seen.nonzero()
        times = seen[cells].astype(np.float32)
        fit = np.einsum("c,ck->k", times, self._crowd.log_chances[cells])
        weights = self._weights * np.exp(fit - fit.max())
        unchanged = (1 - CHANGE_RATES) ** times.sum()
        weights *= unchanged / weights.sum(axis=1, keepdims=True)
        self._weights = weights + (1 - unchanged) / STYLES

    def _corrected(self, by_style: Floats) -> Floats:
        # Sharing out unseen dice by the last answer makes each update one more step of the
        # expectation-maximization algorithm.
        played, folded = share_out(self.counts, self._forecasts[len(CHANGE_RATES) :])
        dealt = played + folded
        surprise = _POOLS @ (played - dealt * by_style)
        corrected = by_style + surprise / (_POOLS @ dealt + _STYLES_WORTH)
        return np.asarray(corrected.clip(DOUBT, 1 - DOUBT))
