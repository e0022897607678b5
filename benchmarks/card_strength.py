"""How strong the card bots are: duplicate matches, printed as Markdown tables of bb/100.

Finished cells are kept, so the same command resumes an interrupted run. A cell is played again
when the code of its bots or of the game has changed.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click

import bots
from benchmarks.card_cells import Cell, Results
from benchmarks.card_tables import TABLES, Column, Row, StrengthTable
from game.cards import FORMATS
from game.statistics import Estimate

RESULTS = Path(__file__).parent.parent / ".benchmark_cache" / "card_strength.jsonl"
QUICK_HANDS = 200
MISSED, BELOW = "✗", "▽"
LEGEND = (
    f"bb/100 ± 95%, with the published figure in brackets. {MISSED} misses the column's goal; "
    f"{BELOW} is below the published figure."
)


def narrowed(
    table: StrengthTable, names: Sequence[str], opponents: Sequence[str], games: Sequence[str]
) -> StrengthTable:
    """The part of a table that was asked for. An empty choice means all."""
    rows = [row for row in table.rows if not games or row.game in games]
    columns = [
        column
        for column in table.columns
        if (not names or column.bot in names)
        and (not opponents or column.opponent in opponents)
        and any(is_playable(row, column) for row in rows)
    ]
    playable = (row for row in rows if any(is_playable(row, column) for column in columns))
    return StrengthTable(tuple(playable), tuple(columns))


def is_playable(row: Row, column: Column) -> bool:
    return {column.bot, column.opponent} <= set(bots.available(row.game))


def markdown(table: StrengthTable, measure: Callable[[Row, Column], Estimate]) -> str:
    lines = [
        _line(["Format", *(f"`{column.bot}` v `{column.opponent}`" for column in table.columns)]),
        "|---" * (1 + len(table.columns)) + "|",
    ]
    for row in table.rows:
        cells = (
            describe(measure(row, column), row, column) if is_playable(row, column) else ""
            for column in table.columns
        )
        lines.append(_line([_title(row), *cells]))
    return "\n".join(lines)


def describe(result: Estimate, row: Row, column: Column) -> str:
    text = _figure(result)
    if column.goal and not column.goal.is_met(result):
        text = f"**{text}** {MISSED}"
    if published := column.published.get(row):
        text += f" ({_figure(published)})"
        if result.mean < published.mean:
            text += f" {BELOW}"
    return text


def _figure(result: Estimate) -> str:
    return f"{round(result.mean):+d} ± {result.ci95:.0f}".replace("-", "−")


def _title(row: Row) -> str:
    return FORMATS[row.game].title + (", heads-up" if row.seats == 2 else "")


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def recall_or_play(cell: Cell, results: Results) -> Estimate:
    result, source = results.get(cell), "from an earlier run"
    if result is None:
        start = time.process_time()
        result = cell.play()
        results.add(cell, result)
        source = f"{time.process_time() - start:.0f} s"
    click.echo(
        f"{cell.game}, {cell.seats} seats, {cell.bot} v {cell.opponent}: {_figure(result)} "
        f"({cell.hands:,} hands, {source})",
        err=True,
    )
    return result


@click.command(help=__doc__)
@click.argument("tables", nargs=-1, type=click.Choice(list(TABLES)))
@click.option("--bot", "names", multiple=True, help="Only this bot's columns. May be repeated.")
@click.option("--against", "opponents", multiple=True, help="Only this opponent's columns.")
@click.option("--game", "games", multiple=True, type=click.Choice(list(FORMATS)))
@click.option("--hands", type=click.IntRange(4), help="Hands a cell, in place of the table's.")
@click.option("--development", is_flag=True, help="Use the deals that are meant for tuning.")
@click.option("--quick", is_flag=True, help=f"--development, with {QUICK_HANDS} hands a cell.")
@click.option("--results", "path", type=click.Path(dir_okay=False, path_type=Path), default=RESULTS)
def main(
    tables: Sequence[str],
    names: Sequence[str],
    opponents: Sequence[str],
    games: Sequence[str],
    hands: int | None,
    development: bool,
    quick: bool,
    path: Path,
) -> None:
    chosen = {name: narrowed(TABLES[name], names, opponents, games) for name in tables or TABLES}
    if not any(table.columns for table in chosen.values()):
        raise click.UsageError("No table has a cell for this choice of bots and formats.")
    seeds = "development" if development or quick else "final"
    results = Results(path)

    def measure(row: Row, column: Column) -> Estimate:
        length = hands or (QUICK_HANDS if quick else column.hands)
        cell = Cell(column.bot, column.opponent, row.game, row.seats, length, seeds)
        return recall_or_play(cell, results)

    for name, table in chosen.items():
        if table.columns:
            click.echo(f"\n{name}, on the {seeds} seeds\n\n{markdown(table, measure)}\n")
    click.echo(LEGEND)


if __name__ == "__main__":
    main()
