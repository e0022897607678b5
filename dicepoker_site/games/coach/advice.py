from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from bots.modeling.read import Read
from dicepoker_site.games.coach.speech import GREETING_HANDS, speech_about
from dicepoker_site.play import memory, table
from dicepoker_site.play.models import Match

Strategy = TypeVar("Strategy")


class BotRead(NamedTuple, Generic[Strategy]):
    """A bot's read on the person, taken at one moment."""

    read: Read
    belief: Strategy
    answer: Strategy


def advise(
    request: HttpRequest,
    match: Match,
    template: str,
    read_of: Callable[[Any], BotRead[Any] | None],
) -> HttpResponse:
    """What coach/panel.html fetches after every action. `template` extends coach/advice.html."""
    shown, read = table.consult(match, lambda opponents, hand: read_of(opponents))
    recalled = memory.count_recalled(shown.match)
    greets_after = recalled if shown.match.hands < GREETING_HANDS else 0
    speech = read and speech_about(read.read, request.GET.getlist("topic"), greets_after)
    context = {
        "match": shown.match,
        "recalled": recalled,
        "hint": shown.hand,
        "bot": read,
        "speech": speech,
        "reader": shown.game.character("modeler"),
        "with_maps": "maps" in request.GET,
    }
    return render(request, template, context)
