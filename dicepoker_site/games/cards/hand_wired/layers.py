"""A thought laid out layer by layer: a dot for every unit, and the names of those that fired."""

from collections.abc import Iterable

from bots.cards.hand_wired.network import Layer
from bots.cards.hand_wired.thought import Thought

DOTS_A_ROW = 40
# Anything less is left over from rounding, where two weights should cancel.
FIRES_ABOVE = 1e-9


class LayerView:
    def __init__(self, thought: Thought, number: int, layer: Layer) -> None:
        units, values = thought.network.units[layer.units], thought.activations[layer.units]
        firing = [place for place, value in enumerate(values) if value > FIRES_ABOVE]
        main = [place for place in firing if not units[place].minor]
        minor = [place for place in firing if units[place].minor]

        def named(places: Iterable[int]) -> list[tuple[str, str]]:
            return [(units[place].name, f"{round(values[place], 3):g}") for place in places]

        self.stage, self.number = layer.stage, number
        self.size, self.fired = len(units), len(firing)
        self.main, self.minor = named(main), named(minor)
        self.columns, self.rows = DOTS_A_ROW, -(-len(units) // DOTS_A_ROW)
        self.dots = {"quiet": _dots(range(len(units))), "minor": _dots(minor), "main": _dots(main)}


def _dots(places: Iterable[int]) -> str:
    """An SVG path. A line of no length is drawn as its round cap."""
    return "".join(f"M{place % DOTS_A_ROW} {place // DOTS_A_ROW}h0" for place in places)
