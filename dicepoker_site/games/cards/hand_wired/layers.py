"""A thought laid out layer by layer: a dot for every unit, and the names of those that fired."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from bots.cards.hand_wired.network import Layer
from bots.cards.hand_wired.thought import Thought

DOTS_A_ROW = 40
# Anything less is left over from rounding, where two weights should cancel.
FIRES_ABOVE = 1e-9


class Fired(NamedTuple):
    name: str
    value: str


class LayerView(NamedTuple):
    number: int
    size: int
    main: list[Fired]
    minor: list[Fired]
    columns: int
    rows: int
    quiet_dots: str  # SVG paths
    minor_dots: str
    main_dots: str

    @property
    def fired(self) -> int:
        return len(self.main) + len(self.minor)


class Stage(NamedTuple):
    title: str
    layers: list[LayerView]


def stages_of(thought: Thought) -> list[Stage]:
    numbered = enumerate(thought.network.layers, 1)
    return [
        Stage(title, [_layer(thought, number, layer) for number, layer in layers])
        for title, layers in groupby(numbered, key=lambda pair: pair[1].stage)
    ]


def _layer(thought: Thought, number: int, layer: Layer) -> LayerView:
    units, values = thought.network.units[layer.units], thought.activations[layer.units]
    firing = [place for place, value in enumerate(values) if value > FIRES_ABOVE]
    main = [place for place in firing if not units[place].minor]
    minor = [place for place in firing if units[place].minor]

    def named(places: Iterable[int]) -> list[Fired]:
        return [Fired(units[place].name, f"{round(values[place], 3):g}") for place in places]

    return LayerView(
        number=number,
        size=len(units),
        main=named(main),
        minor=named(minor),
        columns=DOTS_A_ROW,
        rows=-(-len(units) // DOTS_A_ROW),
        quiet_dots=_dots(range(len(units))),
        minor_dots=_dots(minor),
        main_dots=_dots(main),
    )


def _dots(places: Iterable[int]) -> str:
    """A line of no length is drawn as its round cap."""
    return "".join(f"M{place % DOTS_A_ROW} {place // DOTS_A_ROW}h0" for place in places)
