from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dicepoker_site.leaderboard import boards
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Match, Record


@require_safe
def leaderboard(
    request: HttpRequest, game: str = settings.DEFAULT_GAME, bot: str = ""
) -> HttpResponse:
    if game in GAMES:
        bot = bot or GAMES[game].default_bot
    if not boards.exists(game, bot):
        raise Http404
    board = boards.read_board(game, bot)
    own = Record.objects.filter(player=request.user.pk, game=game, bot=bot).first()
    context = {"board": board, "games": GAMES, "own": own, "rank": own and boards.rank_of(own)}
    sealed = Match.objects.filter(player=request.user.pk, game=game, bot=bot, is_sealed=True)
    context["is_on_hold"] = sealed.exists()
    return render(request, "leaderboard/page.html", context)
