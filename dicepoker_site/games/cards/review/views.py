from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dicepoker_site.games.cards.game import CardGame
from dicepoker_site.games.cards.review.costliest import search_on
from dicepoker_site.games.cards.review.played import Played, decisions_in
from dicepoker_site.games.cards.review.situations import can_follow
from dicepoker_site.play.models import Match
from dicepoker_site.review.views import match_under_review


@require_safe
@never_cache
def costliest(request: HttpRequest, match_id: int) -> HttpResponse:
    """The review fetches this again and again, until the search is done."""
    match = match_under_review(request, match_id, CardGame)
    context = {"match": match, "search": search_on(match, request.GET.get("page"))}
    return render(request, "cards/review/_costliest.html", context)


@require_safe
@never_cache
def decision(request: HttpRequest, match_id: int, number: int, action: int) -> HttpResponse:
    match = match_under_review(request, match_id, CardGame)
    made = _decisions(match, number, action)
    context = {"match": match, "played": made[action], "others": made.values()}
    return render(request, "cards/review/decision.html", context)


@require_safe
@never_cache
def retry(request: HttpRequest, match_id: int, number: int, action: int) -> HttpResponse:
    """The answer to a second try. Without a legal `move`, it judges the one that was made."""
    played = _decisions(match_under_review(request, match_id, CardGame), number, action)[action]
    situation = played.situation
    if not can_follow(situation.seen, situation.strategy):
        return render(request, "cards/review/_retrained.html")
    options = {option.word: option for option in situation.options.values()}
    context = {
        "situation": situation,
        "key": f"{number}-{action}",
        "chosen": played.chosen,
        "tried": options.get(request.GET.get("move", ""), played.chosen),
    }
    return render(request, "cards/review/_answer.html", context)


def _decisions(match: Match, number: int, wanted: int) -> dict[int, Played]:
    made = decisions_in(get_object_or_404(match.finished_hands(), number=number))
    if wanted not in made:
        raise Http404("You made no such decision in that hand.")
    return made
