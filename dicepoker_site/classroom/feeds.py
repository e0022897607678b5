"""The changing parts of the console and the projector, for their sockets and for plain requests."""

from django.template.loader import render_to_string

from dicepoker_site.classroom import console, stand_ins
from dicepoker_site.classroom.models import Classroom, Round
from dicepoker_site.classroom.projector import screens
from dicepoker_site.classroom.roster import Line


def for_console(classroom: Classroom) -> str:
    status = console.read(classroom)
    _keep_rehearsing(status.round, status.roster)
    context = {"classroom": classroom, "status": status}
    return render_to_string("classroom/console/feed.html", context)


def for_projector(classroom: Classroom) -> str:
    snapshot = screens.read(classroom)
    _keep_rehearsing(snapshot.round, snapshot.present)
    return render_to_string("classroom/projector/feed.html", snapshot.screens)


def _keep_rehearsing(round: Round | None, roster: list[Line]) -> None:
    if round and round.is_open and any(line.stand_in for line in roster):
        stand_ins.give_turn(round)
