from typing import Any, cast

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dicepoker_site.games.coach.coached_game import CoachedGame, is_against_reader
from dicepoker_site.games.coach.speech import GREETING_HANDS, speech_about
from dicepoker_site.play import memory, table
from dicepoker_site.play.views import own_match


@require_safe
@never_cache
def advice(request: HttpRequest, match_id: int) -> HttpResponse:
    """The hint and the bot's read, which a practice table fetches after every action."""
    match = own_match(request, match_id, CoachedGame)
    game = cast(CoachedGame[Any], match.site_game)
    if not (game.hint_template or is_against_reader(match)):
        raise Http404(f"{match.opponent} tells no read.")
    shown, bot = table.consult(match, lambda opponents, hand: game.read_of(opponents))
    recalled = memory.count_recalled(shown.match)
    greets_after = recalled if shown.match.hands < GREETING_HANDS else 0
    context = {
        "match": shown.match,
        "game": game,
        "recalled": recalled,
        "hint": shown.hand,
        "bot": bot,
        "speech": bot and speech_about(bot.read, request.GET.getlist("topic"), greets_after),
        "modeler": game.character(game.modeler),
        "with_maps": game.maps_template and "maps" in request.GET,
    }
    return render(request, "coach/advice.html", context)
