"""One snapshot of all the screens. It is public, so it holds only what a wall may show."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from django.template.loader import render_to_string

from dicepoker_site.classroom.class_game import ClassGame
from dicepoker_site.classroom.joining import addresses
from dicepoker_site.classroom.models import Classroom, Round, game_of, screens_for
from dicepoker_site.classroom.projector import plots, round_screens
from dicepoker_site.classroom.projector.totals import totals_of
from dicepoker_site.classroom.roster import Line, read_roster
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.totals import Totals

ROUNDS_COMPARED = 4


def render(classroom: Classroom) -> str:
    return render_to_string("classroom/projector/feed.html", read(classroom))


def read(classroom: Classroom) -> dict[str, Any]:
    """The templates' context. A screen is missing while it has nothing to show."""
    rounds = list(classroom.rounds.kept().in_hall().filter(game__in=GAMES).defer("strategy"))
    latest = rounds[-1] if rounds else None
    present = present_in(classroom)
    screens = round_screens.read(latest, present, classroom.revealed) if latest else {}
    # The latest round was just brought up to date, and a second look would cost a query.
    played = {latest: screens["live"]["class"]} if latest and "live" in screens else {}
    return screens | {
        "classroom": classroom,
        "round": latest,
        "game": game_of(latest),
        "labels": screens_for(latest),
        "join": _join(classroom, present),
        "rounds": side_by_side(_with_earlier(played, rounds[:-1], present)),
    }


def present_in(classroom: Classroom) -> list[Line]:
    return [line for line in read_roster(classroom) if not line.removed]


def side_by_side(played: dict[Round, Totals]) -> list[tuple[Round, ClassGame[Any], Totals, str]]:
    """The rows of the screen "Rounds"."""
    games = list(map(game_of, played))
    bars = plots.round_bars(
        [(game_of(round).score_unit, round.scoring, totals) for round, totals in played.items()]
    )
    return list(zip(played, games, played.values(), bars, strict=True))


def _with_earlier(
    played: dict[Round, Totals], earlier: Sequence[Round], present: list[Line]
) -> dict[Round, Totals]:
    students = frozenset(line.pk for line in present)
    for round in reversed(earlier):
        if len(played) < ROUNDS_COMPARED and not round.is_strategy:
            with totals_of(round, students) as totals:
                if totals.everybody.hands:
                    played = {round: copy(totals.everybody)} | played
    return played


def _join(classroom: Classroom, present: list[Line]) -> dict[str, Any]:
    address = addresses.site_address(classroom)
    to_type = address and f"{address.removeprefix('http://')}/join"
    return {
        "address": to_type,
        "wrapping_address": addresses.breaking_at_slashes(to_type),
        "qr_code": address and addresses.qr_code(address + classroom.join_path),
        "joined": len(present),
        "simulated": sum(line.simulated for line in present),
    }
