"""A run of CFR+, recorded once so that a page can play it back."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from dicepoker_site.charts import Scale, Series, line_chart
from dicepoker_site.games.trees.lab.diagram import TURNS
from game.trees import KUHN, LEDUC, Strategy, cfr_plus, exploitability
from game.trees.hand import View
from game.trees.rules import ACTIONS, RANKS, TreeGame

# Enough to solve both games as far as the eye can tell, in under a second.
ITERATIONS = 1000
# Evenly spaced on a log scale, since most of the change comes early.
_FRAMES = 76
RECORDED = sorted({round(ITERATIONS ** (frame / (_FRAMES - 1))) for frame in range(_FRAMES)})

# A turn is written as a situation without its first card. Leduc has too many to show them all.
_SHOWN = {KUHN: {f":{history}": title for history, title in TURNS.items()}}
_SHOWN[LEDUC] = _SHOWN[KUHN] | {
    "Q:rc/": "Round 2: first seat opens",
    "Q:rc/r": "Round 2: facing a bet",
}


class LogScale(Scale):
    """Every tenfold step is equally long."""

    def percent(self, value: float) -> float:
        return self._exponents().percent(math.log10(value))

    def ticks(self) -> list[float]:
        return [10.0**power for power in self._exponents().ticks() if power % 1 == 0]

    def _exponents(self) -> Scale:
        return Scale(math.log10(self.low), math.log10(self.high))


class Frame(NamedTuple):
    iteration: int
    strategy: Strategy
    exploitability: float


class Turn(NamedTuple):
    """One moment of the betting, with each card that the player might hold."""

    title: str
    views: list[View]


@dataclass(frozen=True)
class Recording:
    frames: list[Frame]
    turns: list[Turn]

    @property
    def chart(self) -> str:
        curve = Series(
            "Exploitability",
            [frame.exploitability for frame in self.frames],
            [math.log10(frame.iteration) for frame in self.frames],
        )
        description = (
            f"Exploitability falls from {curve.values[0]:.2f} to {curve.values[-1]:.4f} chips "
            f"per hand in {ITERATIONS:,} iterations"
        )
        return line_chart([curve], description, x_tick=lambda x: f"{10**x:,.0f}", up=self._up())

    def for_script(self) -> list[dict[str, Any]]:
        """Each frame's figures, its place on the chart, and the chances in the page's order."""
        across, up = LogScale(1, ITERATIONS), self._up()
        moves = [
            (view.situation, ACTIONS.index(action))
            for turn in self.turns
            for view in turn.views
            for action in view.betting.legal
        ]
        return [
            {
                "iteration": frame.iteration,
                "exploitability": f"{frame.exploitability:.4f}",
                "x": across.percent(frame.iteration),
                "y": round(100 - up.percent(frame.exploitability), 2),
                "percents": [round(100 * frame.strategy[at][action]) for at, action in moves],
            }
            for frame in self.frames
        ]

    def _up(self) -> LogScale:
        values = [frame.exploitability for frame in self.frames]
        return LogScale(min(values), 10 ** math.ceil(math.log10(max(values))))


@cache
def recording(game: TreeGame) -> Recording:
    frames = [
        Frame(iteration, strategy, exploitability(strategy))
        for iteration, strategy in enumerate(islice(cfr_plus(game), ITERATIONS), start=1)
        if iteration in RECORDED
    ]
    tree = frames[0].strategy.tree
    turns = [
        Turn(title, [tree.views[tree.number[card + turn]] for card in RANKS])
        for turn, title in _SHOWN[game].items()
    ]
    return Recording(frames, turns)
