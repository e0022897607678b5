from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from bots.cards.drawing import usual_discards
from dicepoker_site.games.cards import history
from dicepoker_site.games.cards.game import CARD_GAMES, CardGame
from dicepoker_site.games.cards.hand_view import HandView
from dicepoker_site.games.cards.odds import odds_of, range_grid
from dicepoker_site.games.cards.opponents import Opponents
from dicepoker_site.games.cards.review.played import decisions_in, pending_situation
from dicepoker_site.games.cards.scenes import Scene, scenes
from dicepoker_site.play import table
from dicepoker_site.play import views as play_views
from dicepoker_site.play.models import Match
from dicepoker_site.play.views import own_match
from dicepoker_site.web.downloads import download
from game.cards.starting_hands import starting_hand

DEFAULT_FORMAT = "limit-holdem"
HANDS_PER_PAGE = 25
_PHH_TYPE = "application/toml"


class ReplayStep(NamedTuple):
    """One line of the replayer's list, as its slot gets it."""

    match: Match
    hand: HandView
    scene: Scene


@require_safe
def lobby(request: HttpRequest, game: str = DEFAULT_FORMAT) -> HttpResponse:
    if game not in CARD_GAMES:
        raise Http404("There is no such card game.")
    return play_views.lobby(request, game)


@require_safe
@never_cache
def odds(request: HttpRequest, match_id: int) -> HttpResponse:
    """The help for the pending decision, which a practice table fetches while it is open."""
    shown, context = table.consult(own_match(request, match_id, CardGame), _range_of)
    context["prompt"] = shown.match.prompt
    if shown.hand and (situation := pending_situation(shown.match, shown.hand)):
        return render(request, "cards/review/hint.html", context | {"situation": situation})
    seen = shown.hand and shown.hand.seen
    if seen and seen.choices.draw:
        context |= {"is_draw": True, "discards": usual_discards(seen.cards)}
    elif seen:
        context["odds"] = odds_of(seen)
    return render(request, "cards/odds.html", context)


@require_safe
def list_hands(request: HttpRequest, match_id: int) -> HttpResponse:
    match = own_match(request, match_id, CardGame)
    page, hands = history.page_of_hands(match, request.GET.get("page"), HANDS_PER_PAGE)
    context = {"match": match, "game": match.site_game, "page": page, "hands": hands}
    return render(request, "cards/hands.html", context)


@require_safe
def replay_hand(request: HttpRequest, match_id: int, number: int) -> HttpResponse:
    match = own_match(request, match_id, CardGame)
    stored = get_object_or_404(match.finished_hands(), number=number)
    hand = history.view_of(match, stored)
    run = scenes(hand)
    context = {
        "match": match,
        "game": match.site_game,
        "hand": hand,
        "scenes": run,
        "steps": [ReplayStep(match, hand, scene) for scene in run],
        "retries": decisions_in(stored) if match.shows_review else {},
    }
    return render(request, "cards/replay.html", context)


@require_safe
def download_hand(request: HttpRequest, match_id: int, number: int) -> StreamingHttpResponse:
    match = _match_with_histories(request, match_id)
    hand = get_object_or_404(match.finished_hands(), number=number)
    text = history.hand_history(match, hand)
    return download(f"match-{match.pk}-hand-{number}.phh", _PHH_TYPE, iter([text.encode()]))


@require_safe
def download_match(request: HttpRequest, match_id: int) -> StreamingHttpResponse:
    match = _match_with_histories(request, match_id)
    return download(f"match-{match.pk}.phhs", _PHH_TYPE, history.match_history(match))


def _range_of(opponents: Opponents, hand: HandView | None) -> dict[str, object]:
    if not (hand and opponents.has_range):
        return {}
    seen = hand.seen
    has_acted = any(event.seat == seen.seat for event in seen.decisions())
    grid = range_grid(opponents.read_range(seen), held=starting_hand(seen.cards))
    return {"range": grid, "has_acted": has_acted}


def _match_with_histories(request: HttpRequest, match_id: int) -> Match:
    match = own_match(request, match_id, CardGame)
    if CARD_GAMES[match.game].format.phh_code is None:
        raise Http404("The PHH format has no code for this game.")
    return match
