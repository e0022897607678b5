"""`dicepoker tournament`: a round robin, with no database."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import click
from rich.console import Console

from bots import GameSpec, games, spec
from bots.marking.advice import with_advice
from bots.marking.run import MarkedRun
from bots.submissions.flags import with_flags
from bots.submissions.intake.field import Field
from bots.submissions.isolation.limits import Limits
from dicepoker_site.cli import terminal
from dicepoker_site.cli.game_option import ListingGames, game_option
from dicepoker_site.cli.outputs import Outputs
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
from dicepoker_site.cli.terminal import Refusal, notice, say
from dicepoker_site.tournaments import published
from game.tournament import Results, RoundRobin, Run, TournamentError, secret_seed
from game.tournament.cluster import cluster_pool
from game.tournament.pool import local_pool
from game.tournament.wording import counted, duration, terms

# A submission could try every seed up to about here within its time limit.
_GUESSABLE_SEEDS = 10**10


@click.command(cls=ListingGames)
@click.argument("entries", nargs=-1, metavar="[ENTRY]...")
@game_option
@click.option(
    "--hands",
    type=POSITIVE,
    metavar="N",
    help="Hands per pairing, counting both seats.  [default: see Games below]",
)
@seats_option
@click.option("--ring", is_flag=True, help="Seat all entries at one card table, in rotation.")
@click.option(
    "--seed",
    type=int,
    metavar="S",
    help="Repeat the run that printed this seed.  [default: a new, secret seed]",
)
@click.option("--json", "json_file", type=Path, metavar="FILE", help="Write the results as JSON.")
@click.option(
    "--out",
    type=Path,
    metavar="DIR",
    help="Write the report, marks and feedback here. A second run plays only what is missing.",
)
@click.option(
    "--mark",
    type=click.Choice(["rank", "panel"]),
    default="rank",
    show_default=True,
    help="Base marks on the rank in this tournament, or on play against a panel of secret "
    "opponents, which no classmate can affect (recommended).",
)
@click.option("--publish", is_flag=True, help="Show the tournament on the site, as it is played.")
@click.option(
    "--aliases", is_flag=True, help="With --publish: show made-up names, and no strategies."
)
@click.option(
    "--worksheet",
    type=Path,
    metavar="FILE",
    help="Write the marks into a copy of this Moodle grading worksheet.",
)
@click.option(
    "--title", help="The tournament's name in reports and on the site.  [default: DIR's name]"
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@playing_options
def tournament(
    entries: tuple[str, ...],
    game: str,
    hands: int | None,
    seats: int | None,
    ring: bool,
    seed: int | None,
    json_file: Path | None,
    out: Path | None,
    mark: str,
    publish: bool,
    aliases: bool,
    worksheet: Path | None,
    title: str | None,
    scheduler: str | None,
    jobs: int,
    max_batch: int,
    time_limit: float,
    memory_limit: int,
    allow: tuple[str, ...],
    no_sandbox: bool,
) -> None:
    """Play bots against each other, and mark a class's bots.

    Every entry plays one match, called a pairing, against every other. An ENTRY is a built-in
    bot's name, a .py, .ipynb or .csv file, a folder or a zip. With no ENTRY, all the built-in
    bots play.

    \b
    Try your own bot:  dicepoker tournament mybot.py modeler equilibrium
    Mark a class:      dicepoker tournament class.zip --out marks --mark panel
    """
    field = read_field(entries, game, out).allowed(allow)
    if len(field.entries) < 2:
        raise Refusal("A tournament needs two entries. Add a built-in bot, or try `check`.")
    declared = spec(game)
    hands = hands or declared.default_hands
    require_seats(declared, seats, ring)
    if not entries:
        field = _without_misfits(field, _table_size(field, seats, ring))
    _check_table(declared, seats, ring, field)
    if mark == "panel" and not declared.marking:
        marked = ", ".join(each.name for each in games() if each.marking)
        raise Refusal(f"{declared.title} has no panel. These games have one: {marked}.")
    _protect_entries(entries, out, json_file)
    # A cluster's workers need the sandbox, whatever this machine has.
    sandboxed = not no_sandbox if scheduler else use_sandbox(field, no_sandbox)
    limits = Limits(time_limit, memory_limit, sandboxed, packages=allow)
    title = title or _default_title(declared, out)
    outputs = Outputs(title, json_file, out, publish, field.authors, aliases, worksheet)
    seed = _choose_seed(seed, outputs, field.runs_code)
    if ring and declared.ring:
        run = declared.ring(field.entries, game, hands, seed, limits, field.incidents)
    else:
        contest = declared.contest(hands, max_batch, limits, seed, game=game, seats=seats or 2)
        kind = MarkedRun if mark == "panel" else RoundRobin
        run = kind(field.entries, contest, seed, field.incidents, outputs.journal)

    console = terminal.open_console()
    size = counted(len(field.entries), "entry", "entries")
    say(console, f"{size}, {terms(run.results().rules)}, seed {seed}.")
    if publish:
        address = f"/tournaments/{published.slug(title)}/"
        say(console, f"Published at {address} on the site that `dicepoker serve` starts.")
    advice = f"Finished pairings are kept in {out}: run this again to go on."
    with stopping_cleanly(advice if out and not ring else ""):
        with _workers(scheduler, jobs) as (pool, width):
            outputs.update(run.results)
            say(console, _forecast(run, width))
            # One spare pairing a worker, so that none waits for the next.
            outcomes = run.play(pool, 2 * width)
            terminal.show_progress(run, outcomes, lambda: outputs.update(run.results))
        meetings = run.panel.meetings() if isinstance(run, MarkedRun) else None
        results = with_flags(with_advice(run.results(), meetings), field.submissions)
        try:
            outputs.finish(results)
        finally:
            _show(console, results, out)
    if outputs.summary:
        say(console, f"\n{outputs.summary}")


def _table_size(field: Field, seats: int | None, ring: bool) -> int:
    return len(field.entries) if ring else seats or 2


def _without_misfits(field: Field, seats: int) -> Field:
    misfits = [entry for entry in field.built_in if entry.bot_class.why_not_at(seats)]
    if misfits:
        names = ", ".join(entry.name for entry in misfits)
        notice(f"Left out, since they were trained for fewer players: {names}.")
    return replace(field, built_in=[entry for entry in field.built_in if entry not in misfits])


def _check_table(game: GameSpec, seats: int | None, ring: bool, field: Field) -> None:
    most, entries = game.max_seats, len(field.entries)
    require_bots_fit(field, _table_size(field, seats, ring))
    if ring and not game.ring:
        raise Refusal(f"{game.title} is played only in pairings: leave out --ring.")
    if ring and seats not in (None, entries):
        raise Refusal(f"--ring gives each of the {entries} entries one seat: leave out --seats.")
    if ring and entries > most and field.submissions:
        raise Refusal(
            f"{game.title} seats {most}, not {entries}. Enter fewer, or leave out --ring to play "
            "every entry against every other."
        )
    if ring and entries > most:
        hardest = sorted(field.built_in, key=lambda entry: -entry.bot_class.difficulty)[:most]
        names = " ".join(entry.bot for entry in hardest)
        raise Refusal(
            f"{game.title} seats {most}, not {entries}. Name 2 to {most} bots, such as:\n"
            f"  dicepoker tournament {names} --game {game.name} --ring"
        )


def _protect_entries(entries: tuple[str, ...], out: Path | None, json_file: Path | None) -> None:
    given = {Path(word).resolve() for word in entries if Path(word).exists()}
    if out and out.resolve() in given:
        raise Refusal(f"{out} is an entry. Give --out a folder of its own.")
    if json_file and json_file.resolve() in given:
        raise Refusal(f"{json_file} is an entry, and --json would overwrite it.")


def _default_title(game: GameSpec, out: Path | None) -> str:
    named = out.resolve().name if out else ""
    return named or f"{game.title}, {datetime.now():%Y-%m-%d %H:%M:%S}"


def _choose_seed(given: int | None, outputs: Outputs, runs_code: bool) -> int:
    if given is None:
        saved = outputs.journal.seed if outputs.journal else None
        return secret_seed() if saved is None else saved
    if runs_code and abs(given) < _GUESSABLE_SEEDS:
        notice("A submission could guess this seed and foresee the deals. For marks, omit --seed.")
    return given


@contextmanager
def _workers(scheduler: str | None, jobs: int) -> Iterator[tuple[Executor, int]]:
    with ExitStack() as stack:
        try:
            if scheduler:
                workers = stack.enter_context(cluster_pool(scheduler))
            else:
                workers = stack.enter_context(local_pool(jobs)), jobs
        except TournamentError as error:
            raise Refusal(str(error)) from error
        yield workers


def _forecast(run: Run, width: int) -> str:
    results = run.results()
    pending, saved = len(run.pending()), len(results.pairings)
    if isinstance(run, MarkedRun):
        saved += run.panel.played
    text = f"{counted(pending, results.rules.part)} to play"
    text += f", {saved:,} already played" * (saved > 0)
    if not pending:
        return text + "."
    width = min(width, pending)
    return f"{text}: {duration(run.expected_seconds() / width)} on {counted(width, 'core')}."


def _show(console: Console, results: Results, out: Path | None) -> None:
    terminal.show_standings(console, results)
    terminal.show_head_to_head(console, results)
    terminal.show_marks(console, results)
    for standing in results.broken:
        terminal.show_incident(console, standing, in_full=out is None)
