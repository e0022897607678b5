"""The changing parts of the console and the projector, for their sockets and for plain requests."""

from django.template.loader import render_to_string

from dicepoker_site.classroom import console
from dicepoker_site.classroom.models import Classroom
from dicepoker_site.classroom.projector import screens


def for_console(classroom: Classroom) -> str:
    status = console.read(classroom)
    context = {"classroom": classroom, "status": status}
    return render_to_string("classroom/console/feed.html", context)


def for_projector(classroom: Classroom) -> str:
    return render_to_string("classroom/projector/feed.html", screens.read(classroom))
