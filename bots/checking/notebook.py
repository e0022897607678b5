"""`bots.check`: the `check` command for functions that are already in this process."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from bots.checking.in_process import Live, Printed
from bots.checking.opponents import opponents
from bots.checking.report import Report
from bots.checking.variables import Variables
from bots.registry import DEFAULT_GAME, GameSpec, spec
from bots.submissions.isolation.limits import Limits
from game.batches import DEFAULT_MAX_BATCH
from game.tournament import BrokenEntryError, Standing, derive_seed
from game.tournament.standings import round_robin_standings

_NAME = "Your bot"
# So that a check takes a few seconds, in any game.
_SHARE_OF_HANDS, _FEWEST_HANDS = 0.05, 200
_GAME_OPTION = 'Here, --game is written like this: bots.check(act, game="kuhn")'
_FORGOTTEN_OBSERVE = (
    "You have a function called observe, but it was not called. Use: bots.check(act, observe)"
)


def check(
    act: Callable[..., Any],
    observe: Callable[..., Any] | None = None,
    game: str = DEFAULT_GAME,
    *,
    hands: int | None = None,
    seed: int = 1,
) -> Report:
    """Play `act` against three built-in bots. Print the report, or end a notebook's cell with it.

    Each opponent meets fresh copies of the variables that the functions use, and the originals
    are left as they were. There is no sandbox, and no limit on time, memory or imports.
    """
    declared = spec(game)
    if not declared.takes_submissions:
        raise ValueError(f"{declared.title} takes no submissions.")
    if not callable(act) or not (observe is None or callable(observe)):
        raise TypeError(
            "Give the functions themselves, with no brackets or quotes, and name the game: "
            'bots.check(act, observe, game="dice")'
        )
    if hands is None:
        hands = max(_FEWEST_HANDS, round(_SHARE_OF_HANDS * declared.default_hands))
    if not isinstance(hands, int) or hands < 1:
        raise ValueError(f"hands must be a whole number of at least 1, not {hands!r}.")
    with _seeded(seed):
        report = _play(declared, Variables(act, observe), hands, seed)
    if not report.ok:
        return replace(report, notes=[_GAME_OPTION] * ("--game" in report.reason))
    if observe is None and callable(getattr(act, "__globals__", {}).get("observe")):
        report = replace(report, warnings=[_FORGOTTEN_OBSERVE, *report.warnings])
    note = (
        f"It played {hands:,} hands against each bot, with no limit on time, memory or imports. "
        "Before you hand in your file, run dicepoker check on it."
    )
    return replace(report, verdict=f"{_NAME} is ok: every answer was legal.", notes=[note])


def _play(game: GameSpec, variables: Variables, hands: int, seed: int) -> Report:
    contest = game.contest(hands, DEFAULT_MAX_BATCH, Limits(), seed, game=game.name)
    printed = Printed()
    pairings = []
    try:
        for other in opponents(game):
            entry = Live(
                _NAME, _NAME, game.name, variables=variables, printed=printed, opponent=other.name
            )
            pairings.append(contest.play(entry, other, derive_seed(seed, other.name)))
    except BrokenEntryError as error:
        return Report.of(game.name, Standing(status="broken", **vars(error.incident)), [])
    finally:
        variables.restore()
    [standing] = round_robin_standings([_NAME], pairings)
    return Report.of(game.name, replace(standing, output=printed.output()), pairings)


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """The same check gives the same figures, and the caller's random numbers go on as before."""
    python_state, numpy_state = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(random.getrandbits(32))
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
