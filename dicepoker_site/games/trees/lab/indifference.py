"""The pictures that explain why an equilibrium bluffs, and calls, one time in three."""

from dataclasses import dataclass
from functools import cache

from dicepoker_site.charts import Scale, Series, line_chart
from dicepoker_site.games.trees.lab.sliders import STEPS, positions, presets, strategy_at
from game.trees.rules import CALL, FOLD, RAISE
from game.trees.score import Yardstick

_RATES = [step / STEPS for step in range(STEPS + 1)]
_CHIPS = Scale(-2, 0)


@dataclass(frozen=True)
class Picture:
    """What your two actions earn as one of the other side's chances goes from 0 to 1."""

    bold: Series
    meek: Series
    crossing: int  # the step at which they earn the same
    description: str

    @property
    def chart(self) -> str:
        lines = [self.bold, self.meek]
        return line_chart(lines, self.description, x_tick=lambda x: f"{x:g}%", up=_CHIPS)

    @property
    def mark(self) -> dict[str, float]:
        """Where the lines cross, in percent of the chart from its top left corner."""
        height = _CHIPS.percent(self.meek.values[self.crossing])
        return {"x": round(100 * _RATES[self.crossing], 2), "y": 100 - height}


@cache
def bluffing() -> Picture:
    return _picture(
        "J:",
        {RAISE: "Bluff", CALL: "Check"},
        "Q:r",
        "A bluff earns less the more often a queen calls. At one call in three, it equals a check.",
    )


@cache
def calling() -> Picture:
    return _picture(
        "Q:cr",
        {CALL: "Call", FOLD: "Fold"},
        "J:c",
        "A call earns more the more often a jack bluffs. At one bluff in three, it equals a fold.",
    )


def _picture(yours: str, actions: dict[str, str], theirs: str, description: str) -> Picture:
    """Apart from the situation `theirs`, the other side plays the equilibrium."""
    solved = positions(presets()["Equilibrium"])
    values = [Yardstick(strategy_at(solved | {theirs: rate})).values(yours) for rate in _RATES]
    bold, meek = (
        Series(name, [each[action] for each in values], [100 * rate for rate in _RATES])
        for action, name in actions.items()
    )
    crossing = min(range(len(_RATES)), key=lambda step: abs(bold.values[step] - meek.values[step]))
    return Picture(bold, meek, crossing, description)
