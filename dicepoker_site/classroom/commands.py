"""What the console's buttons do. Each names the state it wants, so a double click is harmless."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.conf import settings
from django.http import QueryDict

from dicepoker_site.classroom import codes, rounds, stand_ins
from dicepoker_site.classroom.class_game import class_games
from dicepoker_site.classroom.forms import AddressForm, RoundForm, ScreenForm, StateForm
from dicepoker_site.classroom.models import Classroom, RefusedError


def start_round(classroom: Classroom, fields: QueryDict) -> None:
    game = class_games().get(fields.get("game", settings.DEFAULT_GAME))
    if game is None:
        raise RefusedError("Game: A class cannot play that game.")
    rounds.start(classroom, game=game.name, **_cleaned(RoundForm(game, fields)))


def change_round(classroom: Classroom, fields: QueryDict) -> None:
    rounds.set_state(classroom, **_cleaned(StateForm(fields)))


def show_screen(classroom: Classroom, fields: QueryDict) -> None:
    rounds.cue(classroom, **_cleaned(ScreenForm(fields)))


def reveal(classroom: Classroom, fields: QueryDict) -> None:
    rounds.cue(classroom, screen=Classroom.Screen.HABITS, revealed=_is_on(fields))


def lay_over_equilibrium(classroom: Classroom, fields: QueryDict) -> None:
    rounds.cue(classroom, screen=Classroom.Screen.HABITS, shows_equilibrium=_is_on(fields))


def offer_projector_key(classroom: Classroom, fields: QueryDict) -> None:
    key = codes.new_recovery_code() if _is_on(fields) else ""
    Classroom.objects.filter(pk=classroom.pk).update(projector_key=key)


def allow_joining(classroom: Classroom, fields: QueryDict) -> None:
    Classroom.objects.filter(pk=classroom.pk).update(joining_open=_is_on(fields))


def choose_address(classroom: Classroom, fields: QueryDict) -> None:
    Classroom.objects.filter(pk=classroom.pk).update(**_cleaned(AddressForm(fields)))


def rehearse(classroom: Classroom, fields: QueryDict) -> None:
    if _is_on(fields):
        stand_ins.fill(classroom)
    else:
        stand_ins.clear(classroom)


COMMANDS: dict[str, Callable[[Classroom, QueryDict], None]] = {
    "start": start_round,
    "round": change_round,
    "screen": show_screen,
    "reveal": reveal,
    "equilibrium": lay_over_equilibrium,
    "link": offer_projector_key,
    "joining": allow_joining,
    "address": choose_address,
    "rehearsal": rehearse,
}


def _is_on(fields: QueryDict) -> bool:
    return fields.get("on") == "yes"


def _cleaned(form: forms.Form) -> dict[str, Any]:
    for name, errors in form.errors.items():
        raise RefusedError(f"{form[name].label}: {errors[0]}")
    return form.cleaned_data
