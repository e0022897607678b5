"""A student needs one address, /join/CODE/. It shows whatever the class is doing now."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from dicepoker_site.classroom import access, addresses, roster, rounds
from dicepoker_site.classroom.forms import CodeForm, JoinForm
from dicepoker_site.classroom.models import Classroom, RefusedError, Student
from dicepoker_site.play import table
from dicepoker_site.play.models import Match
from dicepoker_site.players import nicknames
from dicepoker_site.players.guests import player_or_new_guest
from dicepoker_site.players.views import posted

NO_SUCH_CLASS = "No class has that code. Compare it with the one on the screen."

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@page_or_form
def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(posted(request))
    if form.is_valid():
        if classroom := access.find_class(request, form.cleaned_data["code"]):
            return redirect(classroom.join_path)
        form.add_error("code", NO_SUCH_CLASS)
    return render(request, "classroom/enter_code.html", {"form": form})


@page_or_form
@never_cache
def seat(request: HttpRequest, code: str) -> HttpResponse:
    if student := access.own_seat(request, code):
        return redirect(request.path) if request.method == "POST" else _follow(request, student)
    if classroom := access.find_class(request, code):
        return _join(request, classroom)
    form = CodeForm({"code": code})
    form.add_error("code", NO_SUCH_CLASS)
    return render(request, "classroom/enter_code.html", {"form": form}, status=404)


@require_safe
@never_cache
def practice(request: HttpRequest, code: str) -> HttpResponse:
    student = access.own_seat(request, code)
    if student is None or student.removed or rounds.unfinished_match(student):
        return redirect("classroom:seat", code)
    return _table(request, student, rounds.practice_match(student))


@page_or_form
@never_cache
def recover(request: HttpRequest, code: str) -> HttpResponse:
    classroom = access.class_or_404(request, code)
    form = CodeForm(posted(request))
    if form.is_valid():
        if student := access.find_seat(request, classroom, form.cleaned_data["code"]):
            roster.move_seat(student, player_or_new_guest(request))
            messages.success(request, f"Welcome back, {student.name}.")
            return redirect(classroom.join_path)
        form.add_error("code", "No seat in this class has that code.")
    return render(request, "classroom/recover.html", {"classroom": classroom, "form": form})


def _join(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    addresses.note_visit(request, classroom)
    is_newcomer = not request.user.is_authenticated
    name = getattr(request.user, "nickname", nicknames.generate())
    form = JoinForm(classroom, posted(request), name)
    if classroom.joining_open and form.is_valid():
        # Ending a rehearsal deletes its players, so nobody's own player may pass for one.
        simulated = is_newcomer and "simulated" in request.POST
        player = player_or_new_guest(request)
        if is_newcomer:
            player.nickname = form.cleaned_data["name"]
            player.save(update_fields=["nickname"])
        try:
            roster.join(classroom, player, simulated=simulated, **form.cleaned_data)
            return redirect(classroom.join_path)
        except RefusedError as error:
            form.add_error(None, str(error))
    return render(request, "classroom/join.html", {"classroom": classroom, "form": form})


def _follow(request: HttpRequest, student: Student) -> HttpResponse:
    if student.removed:
        return render(request, "classroom/removed.html", _context(student))
    if match := rounds.unfinished_match(student):
        return _table(request, student, match)
    played = student.entries.filter(match__hands__gt=0).select_related("round", "match")
    context = _context(student) | {"entries": played.order_by("-round__number")}
    return render(request, "classroom/lobby.html", context)


def _table(request: HttpRequest, student: Student, match: Match) -> HttpResponse:
    shown = table.look(match)
    context = _context(student) | {"table": shown, "match": shown.match, "game": shown.game}
    return render(request, "classroom/table.html", context)


def _context(student: Student) -> dict[str, Any]:
    return {"classroom": student.classroom, "student": student}
