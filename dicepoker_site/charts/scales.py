import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

_MOST_STEPS = 5


@dataclass(frozen=True)
class Scale:
    """Maps numbers to percentages of a chart's width or height."""

    low: float
    high: float

    @classmethod
    def around(cls, values: Iterable[float]) -> Self:
        """The range that holds zero and every finite value."""
        return cls.spanning([0.0, *values])

    @classmethod
    def spanning(cls, values: Iterable[float]) -> Self:
        """The range that holds every finite value."""
        finite = list(filter(math.isfinite, values)) or [0.0]
        low, high = min(finite), max(finite)
        return cls(low, high) if high - low > 1e-9 else cls(low - 1, high + 1)

    def percent(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(100 * min(max(share, 0), 1), 2)

    def ticks(self) -> list[float]:
        """A few round numbers within the range."""
        rough = (self.high - self.low) / _MOST_STEPS
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [index * step for index in range(first, last + 1)]


def tick_label(value: float) -> str:
    for size, suffix in ((1_000_000, "M"), (1000, "k")):
        if abs(value) >= size:
            return tick_label(value / size) + suffix
    return f"{value:g}".replace("-", "−")
