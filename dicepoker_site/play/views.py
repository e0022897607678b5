import logging
from itertools import accumulate

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from dicepoker_site.charts import Series, line_chart
from dicepoker_site.play import exports, storage, table
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import RANKED_HANDS, Match, MatchQuerySet
from dicepoker_site.play.replies import reply
from dicepoker_site.play.table_view import TableView
from dicepoker_site.players.guests import player_or_new_guest
from dicepoker_site.web.limits import Limit
from dicepoker_site.web.spreadsheets import csv_download

logger = logging.getLogger(__name__)

NEW_MATCHES = Limit("new matches", most=60, minutes=1)
POSTED_ACTIONS = Limit("actions", most=3600, minutes=1)


def own_matches(request: HttpRequest) -> MatchQuerySet:
    """Those of a game that was removed from the site stay stored, but are not shown."""
    return Match.objects.filter(player=request.user.pk, game__in=GAMES).order_by("-last_played")


def own_match(request: HttpRequest, match_id: int, game_type: type = object) -> Match:
    """Somebody else's match looks the same as one that does not exist."""
    match = get_object_or_404(own_matches(request), pk=match_id)
    if not isinstance(match.site_game, game_type):
        raise Http404(f"{match.site_game.title} has no such page.")
    return match


def table_for_page(request: HttpRequest, match: Match) -> TableView:
    """A bot that cannot deal still leaves its match a page, where it can be ended."""
    try:
        return table.look(match)
    except (DatabaseError, Match.DoesNotExist):
        raise
    except Exception:
        logger.exception("%s failed in match %s", match.bot, match.pk)
        messages.error(request, "The bot ran into a problem and cannot deal. Nothing was lost.")
        return table.as_stored(match)


def posted_message(request: HttpRequest) -> dict[str, str]:
    """What the page would have sent over its socket."""
    POSTED_ACTIONS.spend(request.user.pk)
    fields = {name: request.POST.get(name, "") for name in request.POST}
    fields.pop("csrfmiddlewaretoken", None)
    return fields


@require_safe
def lobby(request: HttpRequest, name: str = settings.DEFAULT_GAME) -> HttpResponse:
    if name not in GAMES:
        raise Http404("There is no such game.")
    game, matches = GAMES[name], own_matches(request)
    unfinished = matches.begun().filter(state=Match.State.OPEN).exclude(kind=Match.Kind.CLASS)
    if name != settings.DEFAULT_GAME:  # Its lobby is the home page, which lists every game's.
        unfinished = unfinished.filter(game=name)
    context = {
        "game": game,
        "default_opponent": game.character(game.default_bot),
        "continued": matches.open_practice(game.default_bot, name, game.options({})),
        "unfinished": unfinished[:3],
        "ranked_hands": RANKED_HANDS,
    }
    return render(request, game.lobby_template, context | game.lobby_context(matches))


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    game = GAMES.get(request.POST.get("game", settings.DEFAULT_GAME))
    is_ranked = request.POST.get("kind") == Match.Kind.RANKED
    try:
        if game is None:
            raise ValueError("There is no such game.")
        bot = request.POST.get("bot", game.default_bot)
        if bot not in game.bots:
            raise ValueError(f"{game.title} has no such bot.")
        options = game.options(request.POST)
        if not is_ranked and (reason := game.why_not_with(bot, options)):
            raise ValueError(reason)
    except ValueError as error:
        messages.error(request, str(error))
        return redirect(game.lobby_url if game else "play:home")
    player = player_or_new_guest(request)
    NEW_MATCHES.spend(player.pk)
    if is_ranked:
        table.end_abandoned_matches(player=player, game=game.name, bot=bot)
        return redirect(storage.start_ranked_match(player, bot, game.name))
    return redirect(storage.start_practice_match(player, bot, game.name, options))


@require_safe
@never_cache
def show_match(request: HttpRequest, match_id: int) -> HttpResponse:
    shown = table_for_page(request, own_match(request, match_id))
    match = shown.match
    context = {"table": shown, "match": match, "game": shown.game, "lost": -match.chips}
    if match.is_sealed:
        return render(request, "play/sealed.html", context | {"to_play": _still_to_play(match)})
    # The guided start has its last word at the table.
    if match.is_closed and not match.is_guided:
        context |= {"chart": _chips_chart(match), "luck": abs(round(match.luck))}
        return render(request, "play/summary.html", context)
    return render(request, "play/table.html", context | {"games": [shown.game]})


@require_POST
def act(request: HttpRequest, match_id: int) -> HttpResponse:
    """Takes moves while the socket is down."""
    match = own_match(request, match_id)
    html = reply(match, posted_message(request))
    return HttpResponse(html) if "X-Live" in request.headers else redirect(match)


@require_POST
def leave(request: HttpRequest, match_id: int) -> HttpResponse:
    match = own_match(request, match_id)
    if match.kind == Match.Kind.CLASS:
        raise PermissionDenied("Only the lecturer ends a round.")
    table.leave(match)
    return redirect(match)


@require_POST
def forget(request: HttpRequest, match_id: int) -> HttpResponse:
    """Wipe what this match's bot remembers of the person, and start again."""
    match = own_match(request, match_id)
    if match.bot not in match.site_game.remembering_bots:
        raise Http404(f"{match.opponent} remembers nobody.")
    NEW_MATCHES.spend(match.player_id)
    storage.forget_practice(match.player, match.bot, match.game)
    messages.success(request, f"{match.opponent} has forgotten you. This is a new match.")
    return redirect(
        storage.start_practice_match(match.player, match.bot, match.game, match.options)
    )


@require_safe
def list_matches(request: HttpRequest) -> HttpResponse:
    page = Paginator(own_matches(request).begun(), 25).get_page(request.GET.get("page"))
    return render(request, "play/matches.html", {"page": page})


@require_safe
def download_matches(request: HttpRequest) -> StreamingHttpResponse:
    rows = exports.match_rows(own_matches(request).iterator())
    return csv_download("matches.csv", exports.MATCH_HEADER, rows)


@require_safe
def download_hands(request: HttpRequest, match_id: int) -> StreamingHttpResponse:
    match = own_match(request, match_id)
    header = exports.hand_header(match.game)
    return csv_download(f"match-{match.pk}.csv", header, exports.hand_rows(match))


def _still_to_play(match: Match) -> int:
    """By its bot, which may have played on since this match."""
    played = Match.objects.with_same_bot(match).values_list("hands", flat=True)
    return RANKED_HANDS - sum(played)


def _chips_chart(match: Match) -> str:
    results = match.finished_hands().values_list("chips", flat=True)
    running = list(accumulate((chips or 0 for chips in results), initial=0))
    return line_chart([Series("Chips", running)], "Your chips, hand by hand", x_label="Hands")
