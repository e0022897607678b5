"""Means with 95% intervals, from running totals."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

Z_95 = 1.96
# Drift is measured between this many parts of a match, with Student's t for so few.
PARTS = 10
_T_95 = 2.262


@dataclass(frozen=True)
class Tally:
    """All that a mean and its interval need to know about a list of results."""

    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    @classmethod
    def of(cls, results: ArrayLike) -> Self:
        values = np.asarray(results, dtype=np.float64)
        # Not np.dot: BLAS would start threads of its own in every tournament process.
        return cls(values.size, float(values.sum()), float(np.square(values).sum()))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.count + other.count, self.total + other.total, self.squares + other.squares
        )

    @property
    def variance(self) -> float:
        """The sample variance: infinite until two results have been seen."""
        if self.count < 2:
            return math.inf
        return max(0.0, self.squares - self.total**2 / self.count) / (self.count - 1)


@dataclass(frozen=True)
class Estimate:
    """A mean, and the half-width of its 95% interval (infinite when too little is known)."""

    mean: float
    ci95: float

    @property
    def low(self) -> float:
        return self.mean - self.ci95

    @property
    def high(self) -> float:
        return self.mean + self.ci95

    def rounded(self, digits: int = 4) -> tuple[float, float | None]:
        """Mean and half-width for a file, which has no way to write infinity."""
        half_width = round(self.ci95, digits) if math.isfinite(self.ci95) else None
        return round(self.mean, digits), half_width


def estimate(*groups: Tally) -> Estimate:
    """The mean of all results, with the spread measured within each group.

    Pass one group per seat: the seats differ in value but alternate, so the gap between them
    is not noise.

        ci95 = 1.96 * sqrt(sum over groups of count * variance) / all counts
    """
    count = sum(group.count for group in groups)
    if count == 0:
        return Estimate(0.0, math.inf)
    spread = math.sqrt(sum(group.count * group.variance for group in groups if group.count))
    return Estimate(sum(group.total for group in groups) / count, Z_95 * spread / count)


def allowing_for_unseen(result: Estimate, count: int, largest_effect: float) -> Estimate:
    """Widen an interval, if need be, for an event too rare to be among the `count` results.

    Results that are all alike do not prove that there is no luck. By the rule of three, the
    chance of an event that never came up is below 3 / count, with 95% confidence.
    """
    return Estimate(result.mean, max(result.ci95, 3 * largest_effect / count))


def allowing_for_drift(result: Estimate, part_means: ArrayLike) -> Estimate:
    """Widen an interval, if need be, to the one given by the means of `PARTS` equal parts.

    What a learner happens to believe moves many hands together, so the spread of single hands
    understates its luck. This is known as the method of batch means.
    """
    standard_error = math.sqrt(Tally.of(part_means).variance / PARTS)
    return Estimate(result.mean, max(result.ci95, _T_95 * standard_error))
