"""What `tournament` and `check` share: reading entries, their limits, and the sandbox."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from bots import GameSpec
from bots.submissions.intake.field import Field, gather
from bots.submissions.isolation import packages, sandbox
from bots.submissions.isolation.limits import Limits
from dicepoker_site.cli.terminal import Refusal, notice
from dicepoker_site.files import in_words
from dicepoker_site.tournaments.published import read_results
from game.batches import DEFAULT_MAX_BATCH
from game.tournament import TournamentError
from game.tournament.pool import usable_cores
from game.tournament.wording import counted

POSITIVE = click.IntRange(min=1)
_SKIPPED_FILES_NAMED = 10

Command = TypeVar("Command", bound=Callable[..., Any])


def _a_number(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("nan is not a time.")
    return seconds


def _installed(
    _context: click.Context, _option: click.Parameter, names: tuple[str, ...]
) -> tuple[str, ...]:
    for name in names:
        if problem := packages.why_not_allowable(name):
            raise click.BadParameter(problem)
    return names


seats_option = click.option(
    "--seats",
    type=int,
    metavar="N",
    help="Seats at a card table. The two entries of a pairing fill them alternately.  [default: 2]",
)
_PLAYING_OPTIONS = [
    click.option(
        "--jobs",
        type=POSITIVE,
        default=usable_cores,
        metavar="J",
        help="Pairings to play at a time.  [default: one per core]",
    ),
    click.option(
        "--max-batch",
        type=POSITIVE,
        default=DEFAULT_MAX_BATCH,
        metavar="K",
        show_default=True,
        help="Dice, Kuhn and Leduc are played in batches of up to this many hands. A bot sees its "
        "results after each batch.",
    ),
    click.option(
        "--time-limit",
        type=click.FloatRange(0.01, 3600),
        callback=_a_number,
        default=Limits.seconds,
        metavar="SECONDS",
        show_default=True,
        help="How long a submission may take for one batch, or for one decision at a card table. "
        "Its other time limits change in proportion.",
    ),
    click.option(
        "--memory-limit",
        type=click.IntRange(64, 1 << 20),
        default=Limits.megabytes,
        metavar="MB",
        show_default=True,
        help="How much memory a submission may use.",
    ),
    click.option(
        "--allow",
        multiple=True,
        callback=_installed,
        metavar="PACKAGE",
        help="Let submissions import this installed package, besides NumPy. May be repeated.",
    ),
    click.option(
        "--no-sandbox",
        is_flag=True,
        help="Run submissions with full access to your files and network.",
    ),
]


def playing_options(command: Command) -> Command:
    for option in reversed(_PLAYING_OPTIONS):
        command = option(command)
    return command


def read_field(words: Sequence[str], game: str, out: Path | None = None) -> Field:
    """Whoever played in the last run with this `out` folder keeps their name."""
    last = read_results(out / "results.json") if out else None
    earlier = {each.file: each.name for each in last.standings if each.file} if last else {}
    field = gather(words, game, earlier)
    if field.skipped:
        lines = field.skipped[:_SKIPPED_FILES_NAMED]
        lines += ["..."] * (len(field.skipped) > _SKIPPED_FILES_NAMED)
        heading = f"Skipped {counted(len(field.skipped), 'file')} that no entry uses:"
        notice("\n  ".join([heading, *lines]))
    for text in field.notices:
        notice(text)
    return field


def require_seats(game: GameSpec, seats: int | None, ring: bool = False) -> None:
    if game.max_seats == 2 and (ring or seats not in (None, 2)):
        raise Refusal(
            f"{game.title} is heads-up: --seats and --ring need a game with more seats, such as "
            "--game limit-holdem."
        )
    if seats is not None and not ring and not 2 <= seats <= game.max_seats:
        raise Refusal(f"{game.title} seats 2 to {game.max_seats} players, not {seats}.")


def require_bots_fit(field: Field, seats: int) -> None:
    for entry in field.built_in:
        if reason := entry.bot_class.why_not_at(seats):
            raise Refusal(f"{reason} Leave it out, or play without --seats and --ring.")


def use_sandbox(field: Field, declined: bool) -> bool:
    """Whether this machine will run the field's code in the sandbox."""
    if declined or not field.runs_code:
        return False
    obstacle = sandbox.why_unavailable()
    if obstacle is None:
        return True
    if field.bulk:
        raise Refusal(
            f"There is no sandbox here ({obstacle}), so these submissions could read your files "
            "and each other's. Use Linux with bubblewrap, or add --no-sandbox if you trust them."
        )
    notice(f"No sandbox ({obstacle}): this code runs with access to your files and network.")
    return False


@contextmanager
def stopping_cleanly(advice: str = "") -> Iterator[None]:
    """One line, and no traceback, for Ctrl-C and for a machine that fails."""
    try:
        yield
    except KeyboardInterrupt:
        notice(f"Stopped. {advice}")
        raise SystemExit(130) from None
    except (OSError, TournamentError) as error:
        cause = in_words(error) if isinstance(error, OSError) else error
        raise click.ClickException(f"{cause} {advice}".strip()) from error
