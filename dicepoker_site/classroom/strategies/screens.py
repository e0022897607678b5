"""The projector's screens for a strategy round. They are public, so they name no bottom ranks."""

from typing import Any

import numpy as np

from dicepoker_site.charts import Scale, Series, line_chart
from dicepoker_site.classroom.models import Round
from dicepoker_site.classroom.projector import plots
from dicepoker_site.classroom.projector.habits import CROWD, Panel, Row
from dicepoker_site.classroom.projector.ranking import TOP_PLAYERS
from dicepoker_site.classroom.roster import Line
from dicepoker_site.classroom.strategies.evolution import GENERATIONS
from dicepoker_site.classroom.strategies.standings import TIE, Standings
from dicepoker_site.classroom.strategies.storage import sheet_of, standings_of

SURVIVORS = 5
CHARTED_GENERATIONS = range(0, GENERATIONS + 1, GENERATIONS // 200)


def read(
    round: Round, present: list[Line], revealed: bool, beside: Round | None = None
) -> dict[str, Any]:
    """The context of the templates in classroom/strategies/projector/.

    `beside` is another class's strategy round for the report to lay over it, if it is comparable.
    A screen is missing while it has nothing to show.
    """
    standings = standings_of(round)
    named = {line.pk: line for line in present if not line.hidden}
    screens: dict[str, Any] = {"handed_in": len(standings), "size": len(present), "crowd": CROWD}
    screens["revealed"] = revealed
    # Until the end even the average would give away each strategy, by how it moves.
    if not round.is_closed:
        return screens
    if standings.results:
        screens["top"] = _top(standings, named)
    if len(standings) < CROWD:
        return screens
    classes = [("This class", standings)]
    if beside and sheet_of(beside) is standings.sheet and len(standings_of(beside)) >= CROWD:
        classes.append(("Other class", standings_of(beside)))
    if revealed:
        screens["habits"] = _habits([each for _, each in classes])
    screens["charts"] = {title: _chart(title, classes) for title in standings.sheet.watched}
    screens["survivors"] = _survivors(standings, named)
    return screens


def _habits(classes: list[Standings]) -> list[Panel]:
    """A panel per question and a bar per slider, for one class or two."""
    sheet = classes[0].sheet
    draw = plots.rate_bar if len(classes) == 1 else plots.rate_bars
    rates = [zip(each.average, sheet.equilibrium, strict=True) for each in classes]
    bars = dict(zip(sheet.names, map(draw, *rates), strict=True))
    return [
        Panel(
            title=question.bold.capitalize(),
            rows=[Row([(slider.picture, bars[slider.name]) for slider in question.sliders])],
            situation=question.situation.capitalize(),
        )
        for question in sheet.questions
    ]


def _top(standings: Standings, named: dict[int, Line]) -> dict[str, Any]:
    placed = [(named.get(pk), result) for pk, result in standings.results.items() if result.place]
    shown = placed[:TOP_PLAYERS]
    return {
        "players": shown,
        "also_tied": sum(each.place == shown[-1][1].place for _, each in placed[TOP_PLAYERS:]),
        "equilibrium": {"place": standings.equilibrium_place, "of": len(standings) + 1},
    }


def _chart(title: str, classes: list[tuple[str, Standings]]) -> str:
    sheet, xs = classes[0][1].sheet, CHARTED_GENERATIONS
    slider = sheet.names.index(sheet.watched[title])
    lines = [
        Series(name, (100 * sheet.chances(each.evolution.plans[xs])[:, slider]).tolist(), xs)
        for name, each in classes
    ]
    balanced = 100 * float(sheet.equilibrium[slider])
    lines.insert(1, Series("Equilibrium", [balanced, balanced], [0, GENERATIONS]))
    description = f"{title}, in percent, by generation"
    return line_chart(lines, description, "Generation", "{:,.0f}".format, up=Scale(0, 100))


def _survivors(standings: Standings, named: dict[int, Line]) -> list[tuple[Line | None, float]]:
    """The largest shares of the last generation, among those that have grown."""
    shares = standings.evolution.shares
    largest = np.argsort(-shares, kind="stable")[:SURVIVORS]
    grown = [index for index in largest if shares[index] > 1 / len(standings) + TIE]
    return [(named.get(standings.students[index]), float(shares[index])) for index in grown]
