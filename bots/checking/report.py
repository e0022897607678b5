"""What a check found, as figures and in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from bots.checking import picture
from bots.checking.blind_spots import blind_spots
from bots.checking.passages import Passage
from bots.checking.strategy_text import strategy_rows, weaknesses
from bots.registry import spec
from bots.strategy_tables import Floats
from game.tournament import Pairing, Standing
from game.tournament.standings import by_entry
from game.tournament.wording import interval, signed, unit_in_words

_LINES_OF_OUTPUT = 10
_STRATEGY = Passage("Measured strategy, in percent")


@dataclass(frozen=True, repr=False, eq=False)
class Report:
    """Print it, or end a notebook's cell with it.

    `results` and `intervals` (95%) are by opponent, in the game's unit. A broken entry has
    neither, but a `reason`. `strategy` is None where it cannot be measured.
    """

    game: str
    verdict: str
    reason: str = ""
    traceback: str = ""
    results: dict[str, float] = field(default_factory=dict)
    intervals: dict[str, float] = field(default_factory=dict)
    strategy: Floats | None = None
    warnings: Sequence[str] = ()
    notes: Sequence[str] = ()
    output: str = ""

    @classmethod
    def of(
        cls, game: str, standing: Standing, pairings: Sequence[Pairing], is_table: bool = False
    ) -> Self:
        name, output = standing.name, standing.output
        if standing.status == "broken":
            return cls(
                game, f"{name} is broken.", standing.reason, standing.traceback, output=output
            )
        played, tables = by_entry(pairings)[name], spec(game).strategies
        return cls(
            game,
            f"{name} is ok: it can play in the tournament.",
            results={own.b: own.mean for own in played},
            intervals={own.b: own.ci95 for own in played},
            strategy=np.array(standing.strategy) if standing.strategy else None,
            warnings=blind_spots(tables, played, is_table) if tables and standing.strategy else [],
            output=output,
        )

    @property
    def ok(self) -> bool:
        return not self.reason

    @property
    def exploitability(self) -> float | None:
        tables = spec(self.game).strategies
        if tables is None or self.strategy is None:
            return None
        return float(tables.exploitability(self.strategy))

    def passages(self) -> list[Passage]:
        tables = spec(self.game).strategies
        figures = [self._results_as_text()] if self.ok else []
        if tables and self.strategy is not None:
            figures += [_STRATEGY, *strategy_rows(tables, self.strategy)]
        return [*self._opening(), *figures, *self._closing()]

    def __repr__(self) -> str:
        return "\n\n".join(map(str, self.passages()))

    def _repr_html_(self) -> str:
        """Jupyter looks for a method of this name."""
        game = spec(self.game)
        figures = []
        if self.ok:
            figures.append(picture.bars(self._result_rows(), list(self.results.values())))
        if game.strategies and self.strategy is not None:
            grids = game.strategies.grids(self.strategy)
            figures += [picture.passage(_STRATEGY), picture.heat_maps(grids)]
        opening, closing = (
            map(picture.passage, each) for each in (self._opening(), self._closing())
        )
        return picture.frame([*opening, *figures, *closing])

    def _opening(self) -> Iterator[Passage]:
        yield Passage(self.verdict, self.reason, "good" if self.ok else "bad")
        if self.traceback:
            yield Passage(body=self.traceback.rstrip(), tone="code")
        for warning in self.warnings:
            yield Passage("Warning", warning, "warning")

    def _closing(self) -> Iterator[Passage]:
        game = spec(self.game)
        if game.strategies and self.strategy is not None:
            yield from weaknesses(game.strategies, self.strategy, unit_in_words(game.unit))
        elif game.strategies and self.ok:
            yield Passage(
                body="These hands were too few to measure its strategy and exploitability."
            )
        if self.output:
            lines = self.output.splitlines()[:_LINES_OF_OUTPUT]
            yield Passage("Its first lines of output:", "\n".join(lines), "code")
        for note in self.notes:
            yield Passage(body=note)

    def _result_rows(self) -> list[tuple[str, str, str]]:
        """The headings come first."""
        game = spec(self.game)
        return [("Against", unit_in_words(game.unit).capitalize(), "95% interval")] + [
            (name, signed(mean, game.decimals), interval(self.intervals[name], game.decimals))
            for name, mean in self.results.items()
        ]

    def _results_as_text(self) -> Passage:
        rows = self._result_rows()
        left, middle, right = (max(map(len, column)) for column in zip(*rows, strict=True))
        heading, *lines = (f"{a:<{left}}  {b:>{middle}}  {c:>{right}}" for a, b, c in rows)
        return Passage(heading, "\n".join(lines))
