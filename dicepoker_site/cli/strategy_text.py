"""An entry's measured strategy in the terminal, with its exploitability and how to lower it."""

from collections.abc import Iterable

import numpy as np
from rich.console import Console

from bots.strategy_tables import Floats, Grid, Repair, StrategyTables
from dicepoker_site.cli.terminal import say


def show_strategy(console: Console, tables: StrategyTables, strategy: Floats, unit: str) -> None:
    say(console, "\nMeasured strategy, in percent", "bold")
    blocks = [tables.as_text(strategy)] if tables.as_text else map(_as_text, tables.grids(strategy))
    for heading, rows in blocks:
        say(console, f"\n{heading}", "bold")
        say(console, rows)
    exploitability = tables.exploitability(strategy)
    say(console, f"\nExploitability: {exploitability:.3f} {unit}.", "bold")
    say(console, "An opponent who knew this table could win that much. The least possible is 0.")
    if tables.repairs and round(exploitability, 3):
        _show_repairs(console, tables.repairs(strategy))


def _as_text(grid: Grid) -> tuple[str, str]:
    def line(label: object, cells: Iterable[object]) -> str:
        return f"{label!s:<8}" + "".join(f"{cell!s:>14}" for cell in cells)

    percents = (("?" if np.isnan(p) else f"{100 * p:.0f}" for p in row) for row in grid.chances)
    lines = [f"By {grid.axes}", line("", grid.columns), *map(line, grid.rows, percents)]
    return grid.caption, "\n".join(lines)


def _show_repairs(console: Console, repairs: list[Repair]) -> None:
    if not repairs:
        say(console, "\nNo change to a single situation was found that lowers it.")
        return
    say(console, "\nIts worst situations. Change one, then check again.", "bold")
    for each in repairs:
        say(console, f"\n{each.situation}  ({each.meaning})")
        say(console, f"  {each.advice}: exploitability {each.exploitability:.3f}.")
