"""`dicepoker tournament`: a round robin, with no database."""

from pathlib import Path

import click

from bots import UnknownBotError, available
from bots.entry import BuiltIn
from bots.submissions.contest import DEFAULT_HANDS, DiceContest
from dicepoker_site.cli import terminal
from dicepoker_site.cli.terminal import Refusal, say
from game.dice.match import DEFAULT_MAX_BATCH
from game.tournament import RoundRobin, secret_seed
from game.tournament.pool import local_pool, usable_cores

POSITIVE = click.IntRange(min=1)


@click.command()
@click.argument("entries", nargs=-1, metavar="[ENTRY]...")
@click.option("--hands", type=POSITIVE, default=DEFAULT_HANDS, help="Hands in each pairing.")
@click.option("--seed", type=int, help="Repeat a run. By default a secret seed is drawn.")
@click.option(
    "--jobs", type=POSITIVE, default=usable_cores, help="Processes; all cores by default."
)
@click.option("--max-batch", type=POSITIVE, default=DEFAULT_MAX_BATCH)
@click.option("--json", "json_file", type=Path, metavar="FILE", help="Write the results as JSON.")
def tournament(
    entries: tuple[str, ...],
    hands: int,
    seed: int | None,
    jobs: int,
    max_batch: int,
    json_file: Path | None,
) -> None:
    """Play every entry against every other."""
    try:
        field = [BuiltIn(name, name) for name in dict.fromkeys(entries or available())]
        for entry in field:
            entry.create(0)
        if json_file:
            json_file.open("a").close()
    except (UnknownBotError, OSError) as error:
        raise Refusal(str(error)) from error
    console = terminal.open_console()
    seed = secret_seed() if seed is None else seed
    run = RoundRobin(field, DiceContest(hands, max_batch), seed)
    say(console, f"{len(field)} entries, {hands:,} hands a pairing, seed {seed}.")
    with local_pool(jobs) as pool:
        terminal.show_progress(run, run.play(pool, jobs), lambda: None)
    results = run.results()
    if json_file:
        json_file.write_text(results.to_json(), encoding="utf-8")
    terminal.show_standings(console, results)
    terminal.show_head_to_head(console, results)
