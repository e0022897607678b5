"""Results arranged for templates. Reports and the site show the same things."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

import bots
from bots.marking.panel import YARDSTICKS
from bots.strategy_tables import Floats, Leak, StrategyTables
from dicepoker_site import charts
from dicepoker_site.charts.scales import tick_label
from dicepoker_site.web.templatetags.figures import signed
from game.statistics import Estimate
from game.tournament import Pairing, Results, Standing
from game.tournament.standings import by_entry
from game.tournament.wording import terms, tie, unit_in_words

_LEADERS_IN_A_CHART = 5
# The darkest shade starts here, so that one lopsided pairing does not bleach all the others.
_DARKEST_PERCENTILE = 90


class Board:
    def __init__(self, results: Results) -> None:
        self.results = results
        self.rules = results.rules
        self.game = bots.spec(results.rules.game)
        self.terms = terms(results.rules)
        self.unit = unit_in_words(results.rules.unit)
        self.played = by_entry(results.pairings)
        self.rows = [Row(self, each, number) for number, each in enumerate(results.standings, 1)]
        self.ranked = [row for row in self.rows if row.standing.status == "ok"]
        self.broken = [row for row in self.rows if row.standing.status == "broken"]
        self.scale = _scale([row.estimate for row in self.ranked])
        self.total_pairings = len(results.pairings) + results.remaining
        self.has_scores = any(row.has_score for row in self.ranked)
        self.has_strategies = any(row.strategy for row in self.ranked)

    def row(self, name: str) -> "Row | None":
        return next((row for row in self.rows if row.standing.name == name), None)

    @cached_property
    def marked(self) -> list["Row"]:
        """The submissions, best mark first; or the built-in bots, where only they play."""
        rows = [row for row in self.rows if row.standing.file] or self.rows
        return sorted(rows, key=lambda row: -(row.mark or 0))

    @cached_property
    def has_panel(self) -> bool:
        return any(row.standing.panel for row in self.rows)

    @cached_property
    def yardsticks(self) -> list[tuple[str, int, float]]:
        """Each one's name, mark and result against the panel."""
        scale = next((row.standing.panel.scale for row in self.rows if row.standing.panel), ())
        return list(zip(YARDSTICKS, YARDSTICKS.values(), scale, strict=False))

    @cached_property
    def darkest(self) -> float:
        sizes = [abs(pairing.mean) for pairing in self.results.pairings]
        return float(np.percentile(sizes, _DARKEST_PERCENTILE)) or 1.0

    @cached_property
    def best_learners(self) -> list[Standing]:
        learners = [row.standing for row in self.ranked if row.standing.learns is not False]
        return learners[:_LEADERS_IN_A_CHART]

    def leaders_chart(self) -> str:
        description = "The leaders' average results as their matches go on"
        return _learning_chart(self.best_learners, description)


@dataclass(frozen=True)
class Row:
    """One entry. `number` is its place in the list, which no other entry shares."""

    board: Board
    standing: Standing
    number: int

    @property
    def played(self) -> list[Pairing]:
        return self.board.played[self.standing.name]

    @property
    def has_score(self) -> bool:
        if self.board.rules.is_ring:
            return not self.board.results.remaining and len(self.board.ranked) > 1
        return bool(self.played)

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.standing.mean or 0.0, self.standing.ci95 or 0.0)

    @property
    def mark(self) -> float | None:
        """The panel's, or else the percentage of working entries that are not clearly better."""
        if self.standing.panel:
            return self.standing.panel.mark
        if self.standing.best_rank is None:
            return 0
        if not self.has_score:
            return None
        return round(100 * (1 - (self.standing.best_rank - 1) / len(self.board.ranked)), 1)

    @property
    def tie(self) -> str:
        return tie(self.standing)

    @cached_property
    def strategy(self) -> "Strategy | None":
        tables, measured = self.board.game.strategies, self.standing.strategy
        return Strategy(tables, np.array(measured)) if tables and measured else None

    def bar(self) -> SafeString:
        return charts.interval_bar(self.estimate, self.board.scale)

    def learning_chart(self) -> str:
        return _learning_chart([self.standing], "Its average result as its matches go on")

    def opponents(self) -> list[tuple[Pairing, SafeString]]:
        """Its pairings, best first, each with an interval bar."""
        played = sorted(self.played, key=lambda own: -own.mean)
        estimates = [Estimate(own.mean, own.ci95) for own in played]
        scale = _scale(estimates)
        bars = [charts.interval_bar(each, scale) for each in estimates]
        return list(zip(played, bars, strict=True))

    def head_to_head(self) -> SafeString:
        """Its row of the heat map. Built here, since a large class has 40,000 cells."""
        against = {own.b: own for own in self.played}
        cells = (self._cell(against.get(other.standing.name)) for other in self.board.ranked)
        return format_html_join("", '<td class="{}">{}</td>', cells)

    def _cell(self, own: Pairing | None) -> tuple[str, str]:
        if own is None:
            return charts.heat_class(math.nan), "·"
        share = own.mean / self.board.darkest if abs(own.mean) > own.ci95 else 0
        return charts.heat_class(share), signed(own.mean, max(0, self.board.rules.decimals - 1))


@dataclass(frozen=True)
class Strategy:
    """An entry's measured strategy, as its game judges and shows it."""

    tables: StrategyTables
    chances: Floats

    def exploitability(self) -> float:
        return self.tables.exploitability(self.chances)

    def leaks(self) -> list[Leak]:
        return self.tables.leaks(self.chances)

    def maps(self) -> SafeString:
        return charts.heat_maps(self.tables.grids(self.chances))


def _scale(estimates: list[Estimate]) -> charts.Scale:
    return charts.Scale.around(
        end for each in estimates for end in (each.low, each.mean, each.high)
    )


def _learning_chart(standings: list[Standing], description: str) -> str:
    """Most learning happens early, so each step along the chart is ten times the hands."""
    curves = {
        each.name: each.curve
        for each in standings
        if len(each.curve) > 1 and each.learns is not False
    }
    if not curves:
        return ""
    first = min(curve[0][0] for curve in curves.values())
    series = [
        charts.Series(name, [mean for _, mean in curve], [math.log10(n / first) for n, _ in curve])
        for name, curve in curves.items()
    ]
    return charts.line_chart(
        series, description, "Hands played in each match", lambda x: tick_label(first * 10**x)
    )
