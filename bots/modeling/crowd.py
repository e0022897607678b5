"""Bayes' rule over a crowd of made-up ways to play.

Axis names: k is a style, and c a cell of the counts that was just seen.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# Every style slips this often, so that one odd hand cannot rule it out for good.
SLIP = 0.01
# As a logarithm. Much smaller weights would be subnormal numbers, which are very slow to multiply.
WORST_FIT = -40
# Trust drifts back to where it began, so that a forecast that was wrong can return.
TRUST_DRIFT = 0.0005


class Crowd:
    """All modelers of one game share it."""

    def __init__(self, styles: Floats, sight_chances: Floats, weights: Floats) -> None:
        """By style: how it plays, how likely that makes each sight, and its prior weight."""
        self.prior = (weights / weights.sum()).astype(np.float32)
        # Single precision, with the style as the last axis: that makes sums over styles quick.
        self.plays, log_chances = (
            np.ascontiguousarray(np.moveaxis(table, 0, -1), dtype=np.float32)
            for table in (styles, np.log(sight_chances))
        )
        self.log_chances = log_chances.reshape(-1, len(styles))
        self.usual: Floats = np.vecdot(self.plays, self.prior)


class Posterior:
    """How well each style of a crowd fits one opponent, by one or more lengths of memory."""

    def __init__(self, crowd: Crowd, *change_rates: float) -> None:
        """A rate is the chance, at each decision, that the opponent has changed style."""
        self._crowd = crowd
        self._change_rates = change_rates
        self._weights = np.array([crowd.prior] * len(change_rates))

    def forecasts(self) -> Floats:
        """The weighted mean of the styles, for each memory."""
        # Not a matrix product: at this size, BLAS may start threads of its own.
        return np.array([np.vecdot(self._crowd.plays, weights) for weights in self._weights])

    def update(self, seen: Floats) -> None:
        """Allow for a change of style, then multiply each weight by how well its style fits."""
        (cells,) = seen.ravel().nonzero()
        times = seen.take(cells).astype(np.float32)
        decisions = float(times.sum())
        fit = np.einsum("c,ck->k", times, self._crowd.log_chances[cells])
        likelihood = np.exp(np.maximum(fit - fit.max(), WORST_FIT))
        for weights, change_rate in zip(self._weights, self._change_rates, strict=True):
            weights += (1 - (1 - change_rate) ** decisions) * (self._crowd.prior - weights)
            weights *= likelihood / weights.dot(likelihood)


def judge_forecasts(trust: Floats, fit: Floats, first_trust: Floats) -> Floats:
    """The new trust in each forecast. `fit` is the log of the chance that it gave the news."""
    trust = trust * np.exp(fit - fit.max())
    return np.asarray(trust * ((1 - TRUST_DRIFT) / trust.sum()) + TRUST_DRIFT * first_trust)
