"""The toolkit that turns sentences into weights.

A `Sum` is a weighted sum of units. `Wiring.unit` puts a ReLU on one and names it, and every other
gate is made of that. A *condition* is a sum that is always exactly 0 or 1.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TypeAlias

import numpy as np

from bots.cards.hand_wired.network import Layer, Network, Unit

Points: TypeAlias = Sequence[tuple[float, float]]

BIAS = 0
# More than any amount that `when` lets through, so that one false condition silences it.
VETO = 100


@dataclass(frozen=True)
class Sum:
    weights: Mapping[int, float]  # by unit

    def __add__(self, other: "Sum | float") -> "Sum":
        return total((self, other))

    def __sub__(self, other: "Sum | float") -> "Sum":
        return self + other * -1

    def __rsub__(self, other: float) -> "Sum":
        return self * -1 + other

    def __mul__(self, factor: float) -> "Sum":
        return Sum({unit: weight * factor for unit, weight in self.weights.items()})

    __radd__ = __add__
    __rmul__ = __mul__


def total(terms: Iterable[Sum | float]) -> Sum:
    weights: dict[int, float] = {}
    for term in terms:
        for unit, weight in (term.weights if isinstance(term, Sum) else {BIAS: term}).items():
            weights[unit] = weights.get(unit, 0) + weight
    return Sum({unit: weight for unit, weight in weights.items() if weight})


def weighted(terms: Iterable[Sum], weights: Iterable[float]) -> Sum:
    return total(term * weight for term, weight in zip(terms, weights, strict=True))


class Wiring:
    """A network being written. A unit lands in the first layer of its stage that can feed it."""

    def __init__(self) -> None:
        self._units = [Unit("always 1")]
        self._sums = [total(())]
        self._depths = [0]
        self._stages: dict[int, str] = {}  # by depth
        self._stage, self._floor = "", 0

    def input(self, name: str) -> Sum:
        return self._add(Unit(name), total(()), depth=0)

    def stage(self, title: str) -> None:
        """Begin a new run of layers, below all those so far."""
        self._stage, self._floor = title, max(self._depths)

    def unit(self, name: str, amount: Sum, *, minor: bool = False) -> Sum:
        """max(0, amount)"""
        depth = 1 + max([self._floor, *(self._depths[source] for source in amount.weights)])
        self._stages[depth] = self._stage
        return self._add(Unit(name, minor), amount, depth)

    def capped(self, name: str, amount: Sum, cap: Sum | float, *, minor: bool = False) -> Sum:
        """The amount, kept between 0 and `cap`."""
        whole = self.unit(name, amount, minor=minor)
        return whole - self.unit(f"{name} (surplus)", amount - cap, minor=True)

    def at_least(self, name: str, count: Sum, needed: int, *, minor: bool = False) -> Sum:
        return self.capped(name, count - (needed - 1), 1, minor=minor)

    def any_of(self, name: str, conditions: Iterable[Sum], *, minor: bool = False) -> Sum:
        return self.at_least(name, total(conditions), 1, minor=minor)

    def all_of(self, name: str, *conditions: Sum, minor: bool = False) -> Sum:
        return self.unit(name, total(conditions) - (len(conditions) - 1), minor=minor)

    def first_of(self, conditions: Mapping[str, Sum], prefix: str = "") -> dict[str, Sum]:
        """One unit a name. Only that of the first true condition fires."""
        tests = list(conditions.values())
        return {
            name: self.unit(prefix + name, tests[place] - total(tests[:place]))
            for place, name in enumerate(conditions)
        }

    def when(self, name: str, amount: Sum, *conditions: Sum, minor: bool = False) -> Sum:
        """max(0, amount) if all the conditions hold, and otherwise 0."""
        failures = len(conditions) - total(conditions)
        return self.unit(name, amount - VETO * failures, minor=minor)

    def curve(self, name: str, x: Sum, points: Points) -> Sum:
        """Straight lines through the (x, y) points, level beyond both ends: one unit a bend."""
        slopes = [0, *((y1 - y0) / (x1 - x0) for (x0, y0), (x1, y1) in pairwise(points)), 0]
        bends = [self.unit(f"{name} above {at:.3g}", x - at, minor=True) for at, _ in points]
        return points[0][1] + weighted(bends, (new - old for old, new in pairwise(slopes)))

    def finish(self) -> Network:
        order = sorted(range(len(self._units)), key=self._depths.__getitem__)
        place = np.argsort(order)
        units = tuple(self._units[unit] for unit in order)
        index = {unit.name: position for position, unit in enumerate(units)}
        if len(index) < len(units):
            twice = next(u.name for position, u in enumerate(units) if index[u.name] != position)
            raise ValueError(f"Two units are called {twice!r}.")
        layers = []
        for depth, group in groupby(order, key=self._depths.__getitem__):
            members = list(group)
            if depth:
                rows = [self._sums[unit].weights or {BIAS: 0} for unit in members]
                first = int(place[members[0]])
                layers.append(
                    Layer(
                        stage=self._stages[depth],
                        units=slice(first, first + len(members)),
                        sources=place[[source for row in rows for source in row]],
                        weights=np.array([w for row in rows for w in row.values()], dtype=float),
                        starts=np.cumsum([0, *map(len, rows[:-1])]),
                    )
                )
        return Network(units, tuple(layers), index)

    def _add(self, unit: Unit, amount: Sum, depth: int) -> Sum:
        self._units.append(unit)
        self._sums.append(amount)
        self._depths.append(depth)
        return Sum({len(self._units) - 1: 1})
