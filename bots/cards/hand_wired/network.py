"""A layered ReLU network with sparse weights. It knows nothing of poker."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]


class Unit(NamedTuple):
    name: str
    minor: bool = False  # a step towards another unit, such as one bend of a curve


class Layer(NamedTuple):
    """Its units read the inputs and any earlier layer. A bias is a weight on input 0, always 1."""

    stage: str
    units: slice
    sources: NDArray[np.intp]  # [connection], one unit's after another's
    weights: Floats  # [connection]
    starts: NDArray[np.intp]  # [unit]: its first connection


@dataclass(frozen=True)
class Network:
    units: tuple[Unit, ...]  # the inputs, then layer after layer
    layers: tuple[Layer, ...]
    index: dict[str, int]  # by name

    @property
    def input_size(self) -> int:
        return int(self.layers[0].units.start)

    def run(self, inputs: Floats) -> Floats:
        """[..., input] -> [..., unit]: the activation of every unit."""
        values = np.empty((*inputs.shape[:-1], len(self.units)))
        values[..., : self.input_size] = inputs
        for _, units, sources, weights, starts in self.layers:
            signals = values.take(sources, axis=-1)
            signals *= weights
            np.maximum(np.add.reduceat(signals, starts, axis=-1), 0, out=values[..., units])
        return values
