"""`dicepoker check`: a small tournament between one submission and a few built-in bots."""

from dataclasses import replace

import click
import numpy as np
from rich.console import Console

from bots import spec
from bots.entry import BuiltIn
from bots.submissions.dice.contest import DiceContest
from bots.submissions.isolation.limits import Limits
from dicepoker_site.cli import terminal
from dicepoker_site.cli.submissions import (
    POSITIVE,
    playing_options,
    read_field,
    stopping_cleanly,
    use_sandbox,
)
from dicepoker_site.cli.terminal import plain_table, say
from game.dice import BETS, DICE, Seat, Strategy, exploitability
from game.tournament import Results, RoundRobin
from game.tournament.pool import local_pool
from game.tournament.standings import by_entry
from game.tournament.wording import counted, interval, signed

# One that plays any die, one that plays almost none, and one that cannot be beaten.
OPPONENTS = ("random", "rock", "equilibrium")
_LINES_OF_OUTPUT = 10


@click.command()
@click.argument("entries", nargs=-1, required=True, metavar="ENTRY...")
@click.option(
    "--hands",
    type=POSITIVE,
    default=spec("dice").default_hands,
    show_default=True,
    metavar="N",
    help="Hands against each bot.",
)
@click.option("--seed", type=int, default=1, metavar="S", help="Change it for other dice.")
@playing_options
def check(
    entries: tuple[str, ...],
    hands: int,
    seed: int,
    jobs: int,
    max_batch: int,
    time_limit: float,
    memory_limit: int,
    no_sandbox: bool,
) -> None:
    """Try submissions under the tournament's own limits.

    An ENTRY is a .py or .csv file, a folder or a zip. Exits with 1 if one is broken.
    """
    field = read_field(entries, "dice")
    limits = Limits(time_limit, memory_limit, use_sandbox(field, no_sandbox))
    contest = DiceContest(hands, max_batch, limits, seed)
    opponents = [BuiltIn(name, name) for name in OPPONENTS]
    console = terminal.open_console()
    broken = 0
    with stopping_cleanly(), local_pool(jobs) as pool:
        for entry in field.entries:
            name = f"{entry.name} (yours)" if entry.name in OPPONENTS else entry.name
            known = [
                replace(each, name=name) for each in field.incidents if each.name == entry.name
            ]
            run = RoundRobin([replace(entry, name=name), *opponents], contest, seed, known)
            with console.status(f"Playing {counted(hands, 'hand')} against each bot"):
                for _ in run.play(pool, jobs):
                    pass
            results = run.results()
            broken += len(results.broken)
            _show(console, results, name)
    if len(field.entries) > 1:
        say(console, f"\n{broken} of {len(field.entries)} entries cannot play.")
    if broken:
        raise SystemExit(1)


def _show(console: Console, results: Results, name: str) -> None:
    standing = next(each for each in results.standings if each.name == name)
    if standing.status == "broken":
        terminal.show_incident(console, standing, in_full=True)
    else:
        say(console, f"\n{name} is ok: it can play in the tournament.", "bold green")
        _show_results(console, results, name)
        if standing.strategy is None:
            say(console, "\nThese hands were too few to measure its strategy and exploitability.")
        else:
            _show_strategy(console, np.array(standing.strategy))
    if standing.output:
        say(console, "\nIts first lines of output:", "bold")
        say(console, "\n".join(standing.output.splitlines()[:_LINES_OF_OUTPUT]))


def _show_results(console: Console, results: Results, name: str) -> None:
    decimals = results.rules.decimals
    table = plain_table()
    table.add_column("Against")
    table.add_column("Chips a hand", justify="right")
    table.add_column("95% interval", justify="right")
    for own in by_entry(results.pairings)[name]:
        table.add_row(own.b, signed(own.mean, decimals), interval(own.ci95, decimals))
    console.print()
    console.print(table)


def _show_strategy(console: Console, strategy: Strategy) -> None:
    dice = "".join(f"{die:>5}" for die in DICE)
    say(console, "\nMeasured strategy, in percent", "bold")
    say(console, f"\n{'':7}{'As SB, bets with a':<34}As BB, calls with a")
    say(console, f"Bet{dice}    {dice}", "bold")
    for index, bet in enumerate(BETS):
        sb, bb = ("".join(f"{100 * p:5.0f}" for p in strategy[seat, index]) for seat in Seat)
        say(console, f"{bet:>3}{sb}    {bb}")
    say(console, f"\nExploitability: {exploitability(strategy):.3f} chips a hand.", "bold")
    say(console, "An opponent who knew this table could win that much. The least possible is 0.")
