"""An entry's measured strategy in words, with its exploitability and how to lower it."""

from collections.abc import Iterable, Iterator

import numpy as np

from bots.checking.passages import Passage
from bots.strategy_tables import Floats, Grid, Repair, StrategyTables


def strategy_rows(tables: StrategyTables, strategy: Floats) -> Iterator[Passage]:
    blocks = [tables.as_text(strategy)] if tables.as_text else map(_as_text, tables.grids(strategy))
    for heading, rows in blocks:
        yield Passage(heading, rows)


def weaknesses(tables: StrategyTables, strategy: Floats, unit: str) -> Iterator[Passage]:
    exploitability = tables.exploitability(strategy)
    yield Passage(
        f"Exploitability: {exploitability:.3f} {unit}.",
        "An opponent who knew this table could win that much. The least possible is 0.",
    )
    if not round(exploitability, 3):
        return
    if tables.repairs:
        yield from _repairs(tables.repairs(strategy))
    elif leaks := tables.leaks(strategy):
        lines = (f"{leak.habit}: {leak.cost:.3f}" for leak in leaks)
        yield Passage(f"What loses most against the equilibrium, in {unit}", "\n".join(lines))


def percent(chance: float) -> str:
    return "?" if np.isnan(chance) else f"{100 * chance:.0f}"


def _as_text(grid: Grid) -> tuple[str, str]:
    def line(label: object, cells: Iterable[object]) -> str:
        return f"{label!s:<8}" + "".join(f"{cell!s:>14}" for cell in cells)

    percents = (map(percent, row) for row in grid.chances)
    lines = [f"By {grid.axes}", line("", grid.columns), *map(line, grid.rows, percents)]
    return grid.caption, "\n".join(lines)


def _repairs(repairs: list[Repair]) -> Iterator[Passage]:
    if not repairs:
        yield Passage(body="No change to a single situation was found that lowers it.")
        return
    yield Passage("Its worst situations. Change one, then check again.")
    for each in repairs:
        advice = f"{each.advice}: exploitability {each.exploitability:.3f}."
        yield Passage(body=f"{each.situation}  ({each.meaning})\n  {advice}")
