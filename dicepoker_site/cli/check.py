"""`dicepoker check`: a small tournament between one submission and a few built-in bots."""

from dataclasses import replace

import click
from rich.console import Console

from bots import spec
from bots.checking.opponents import opponents
from bots.checking.report import Report
from bots.submissions.entries import Function, StrategyCsv
from bots.submissions.isolation.limits import Limits
from bots.submissions.wrong_game import game_of_function
from dicepoker_site.cli import terminal
from dicepoker_site.cli.game_option import ListingGames, game_option
from dicepoker_site.cli.submissions import (
    POSITIVE,
    playing_options,
    read_field,
    require_bots_fit,
    require_seats,
    seats_option,
    stopping_cleanly,
    use_sandbox,
)
from dicepoker_site.cli.terminal import say
from game.tournament import Results, RoundRobin
from game.tournament.pool import local_pool
from game.tournament.wording import counted

_COLORS = {"good": "green", "warning": "yellow", "bad": "red"}


@click.command(cls=ListingGames)
@click.argument("entries", nargs=-1, required=True, metavar="ENTRY...")
@game_option
@click.option(
    "--hands",
    type=POSITIVE,
    metavar="N",
    help="Hands against each bot.  [default: see Games below]",
)
@seats_option
@click.option("--seed", type=int, default=1, metavar="S", help="Another number gives other deals.")
@playing_options
def check(
    entries: tuple[str, ...],
    game: str,
    hands: int | None,
    seats: int | None,
    seed: int,
    jobs: int,
    max_batch: int,
    time_limit: float,
    memory_limit: int,
    allow: tuple[str, ...],
    no_sandbox: bool,
) -> None:
    """Check that your bot works, and see how well it plays.

    Each ENTRY plays a few built-in bots, under the same limits as in a tournament. An ENTRY is a
    .py, .ipynb or .csv file, a folder or a zip. The exit code is 1 if any entry is broken.
    """
    field = read_field(entries, game)
    declared = spec(game)
    require_seats(declared, seats)
    require_bots_fit(field, seats or 2)
    hands = hands or declared.default_hands
    limits = Limits(time_limit, memory_limit, use_sandbox(field, no_sandbox), packages=allow)
    contest = declared.contest(hands, max_batch, limits, seed, game=game, seats=seats or 2)
    bots = opponents(declared)
    taken = {bot.name for bot in bots}
    console = terminal.open_console()
    if allow:
        say(console, f"Allowed besides NumPy and the standard library: {', '.join(allow)}.")
        say(console, "Your tournament must allow the same packages.")
    broken: list[str] = []
    with stopping_cleanly(), local_pool(jobs) as pool:
        for entry in field.entries:
            name = f"{entry.name} (yours)" if entry.name in taken else entry.name
            known = [
                replace(each, name=name) for each in field.incidents if each.name == entry.name
            ]
            run = RoundRobin([replace(entry, name=name), *bots], contest, seed, known)
            with console.status(f"Playing {counted(hands, 'hand')} against each bot"):
                for _ in run.play(pool, jobs):
                    pass
            results = run.results()
            broken += [each.name for each in results.broken]
            _show(console, _report(results, name, isinstance(entry, StrategyCsv)))
            if results.broken and isinstance(entry, Function):
                _suggest_game(console, entry, game)
    if len(field.entries) > 1:
        names = f": {', '.join(broken)}" if broken else ""
        say(console, f"\n{len(broken)} of {len(field.entries)} entries cannot play{names}.")
    if broken:
        raise SystemExit(1)


def _suggest_game(console: Console, entry: Function, tried: str) -> None:
    if other := game_of_function(entry.source, tried):
        say(console, f"\nThis looks like an entry for {other.title}.")
        say(console, f"Run the command again with --game {other.name}")


def _report(results: Results, name: str, is_table: bool) -> Report:
    standing = next(each for each in results.standings if each.name == name)
    return Report.of(results.rules.game, standing, results.pairings, is_table)


def _show(console: Console, report: Report) -> None:
    for passage in report.passages():
        console.print()
        if passage.heading:
            say(console, passage.heading, f"bold {_COLORS.get(passage.tone, '')}")
        if passage.body:
            say(console, passage.body)
