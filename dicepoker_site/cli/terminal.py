"""Tournament results in a terminal. Students' text is never read as markup or escape codes."""

import io
import sys
from collections.abc import Callable, Iterable

import click
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from game.tournament import Incident, Results, Run, Standing
from game.tournament.standings import by_entry
from game.tournament.wording import interval, signed, tie, unit_in_words

# Beyond this, the head-to-head table would scroll the standings out of sight.
_MOST_IN_HEAD_TO_HEAD = 24
_WIDEST_LABEL = 23
# Names are cut down to this when that saves a second block of columns.
_NARROWEST_LABEL = 13


class Refusal(click.ClickException):
    """Bad usage: one message, and exit code 2."""

    exit_code = 2


def open_console() -> Console:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal's encoding lacks must not cost the results.
        sys.stdout.reconfigure(errors="replace")
    return Console(markup=False, emoji=False, highlight=False)


def say(console: Console, text: str, style: str = "") -> None:
    harmless = "".join(char if char.isprintable() or char in "\n\t" else "?" for char in text)
    console.print(Text(harmless, style), soft_wrap=True)


def notice(text: str) -> None:
    click.echo(text.strip(), err=True)


def plain_table() -> Table:
    return Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)


def show_progress(
    tournament: Run, outcomes: Iterable[object], after_each: Callable[[], None]
) -> None:
    """Run the tournament under a progress bar, on stderr so that results can be piped."""
    console = Console(stderr=True)
    label = f"{tournament.results().rules.part}s".capitalize()
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, speed_estimate_period=600) as progress:
        finished, total = 0, len(tournament.pending())
        bar = progress.add_task("", total=total)
        for outcome in outcomes:
            finished += not isinstance(outcome, Incident)
            # An incident cancels pairings, and at the end some of those may come back.
            if isinstance(outcome, Incident) or finished >= total:
                total = finished + len(tournament.pending())
            progress.update(bar, completed=finished, total=total)
            after_each()
        progress.update(bar, total=finished)


def show_standings(console: Console, results: Results) -> None:
    decimals = results.rules.decimals
    table = plain_table()
    table.add_column("Rank", justify="right")
    table.add_column("Entry", overflow="fold")
    table.add_column(unit_in_words(results.rules.unit).capitalize(), justify="right")
    table.add_column("95% interval", justify="right", no_wrap=True)
    table.add_column("Statistical tie", no_wrap=True)
    for each in results.ranked:
        mean, ci95 = signed(each.mean, decimals), interval(each.ci95, decimals)
        table.add_row(str(each.rank), each.name, mean, ci95, tie(each))
    for each in results.broken:
        table.add_row("-", each.name, "broken", style="red")
    console.print()
    console.print(table)


def show_head_to_head(console: Console, results: Results) -> None:
    """Columns carry the rows' numbers, and wrap into blocks that fit the terminal."""
    names = [standing.name for standing in results.ranked]
    if not results.pairings:
        return
    if len(names) > _MOST_IN_HEAD_TO_HEAD:
        say(console, "\nThe head-to-head table is too large to show: use --out or --json.")
        return
    decimals = results.rules.decimals - 1
    cells = {
        (own.a, own.b): signed(own.mean, decimals)
        for played in by_entry(results.pairings).values()
        for own in played
    }
    cell_width = 1 + max(map(len, cells.values()))
    label_width = min(_WIDEST_LABEL, 3 + max(map(cell_len, names)))
    if (room := console.width - cell_width * len(names)) >= _NARROWEST_LABEL:
        label_width = min(label_width, room)
    per_block = max(1, (console.width - label_width) // cell_width)
    widest = interval(max(pairing.ci95 for pairing in results.pairings), results.rules.decimals)
    unit = unit_in_words(results.rules.unit)
    say(console, f"\nHead to head: what each row wins from each column, in {unit}")
    for start in range(0, len(names), per_block):
        columns = range(start, min(start + per_block, len(names)))
        heading = "".join(f"{column + 1:>{cell_width}}" for column in columns)
        say(console, "\n" + " " * label_width + heading, "bold")
        for number, name in enumerate(names, 1):
            row = Text(f"{number:>2} {name}")
            row.truncate(label_width, overflow="ellipsis", pad=True)
            for column in columns:
                row.append(cells.get((name, names[column]), ".").rjust(cell_width))
            console.print(row)
    say(console, f"\nWidest 95% interval of a pairing: {widest}")


def show_marks(console: Console, results: Results) -> None:
    """Those from the panel, and the names of the entries that have a flag."""
    decimals = results.rules.decimals
    if scores := {each.name: each.panel for each in results.standings if each.panel}:
        table = plain_table()
        table.add_column("Mark", justify="right")
        table.add_column("Entry", overflow="fold")
        table.add_column("Against the panel", justify="right")
        table.add_column("95% interval", justify="right", no_wrap=True)
        for name, score in sorted(scores.items(), key=lambda item: -item[1].mean):
            result = signed(score.mean, decimals), interval(score.ci95, decimals)
            table.add_row(f"{score.mark:.1f}", name, *result)
        for each in results.broken:
            if not each.panel:
                table.add_row("0.0", each.name, "broken", style="red")
        say(console, "\nMarks out of 100, from play against the panel, not from the ranks above\n")
        console.print(table)
    if flagged := [each for each in results.standings if each.flags]:
        say(console, "\nFlagged for a closer look:", "bold")
        for each in flagged:
            say(console, f"  {each.name}: {'; '.join(flag.summary for flag in each.flags)}")


def show_incident(console: Console, standing: Standing, in_full: bool) -> None:
    say(console, f"\n{standing.name} is broken.", "bold red")
    say(console, standing.reason)
    if in_full and standing.traceback:
        say(console, "\n" + standing.traceback.rstrip(), "dim")
