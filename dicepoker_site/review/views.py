from typing import Any, cast

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dicepoker_site.play.decisions import TIE
from dicepoker_site.play.models import Match
from dicepoker_site.play.views import own_match
from dicepoker_site.review import analysis
from dicepoker_site.review.games import ReviewedGame


@require_safe
@never_cache
def review(request: HttpRequest, match_id: int) -> HttpResponse:
    match = own_match(request, match_id, ReviewedGame)
    game = cast(ReviewedGame[Any], match.site_game)
    if not (match.shows_score and match.hands):
        return not_yet(request, match, no_hands=match.shows_score)
    if _would_spoil(request, match, game):
        return render(request, "review/spoiler.html", {"match": match})
    hands = list(match.finished_hands()[: match.hands])  # Another tab may have played on.
    made, missed = analysis.decisions_in(match, hands)
    lost = sum(decision.cost for decision in missed)
    # Rounded first, so that the parts shown add up to the chips.
    score, timeout = round(match.score, 1), -round(lost, 1)
    context = {
        "match": match,
        "earned": score - timeout,
        "timeout": timeout,
        "luck": match.chips - score,
        "game": game,
        "lost_to_timeout": lost,
        "luck_chart": analysis.luck_chart(hands, lost),
        "decisions": len(made),
        "equilibrium_score": analysis.equilibrium_score(match, made + missed),
        "comparisons": analysis.comparisons(made),
        "costliest": analysis.costliest(made),
    }
    return render(request, game.review_page, context | game.review_context(match, made))


@require_safe
@never_cache
def retry(request: HttpRequest, match_id: int, number: int) -> HttpResponse:
    """The answer to a second try at a hand's costliest decision."""
    match = own_match(request, match_id, ReviewedGame)
    game = cast(ReviewedGame[Any], match.site_game)
    if not match.shows_score:
        raise PermissionDenied("The review opens when the match has ended.")
    if _would_spoil(request, match, game):
        return render(request, "review/spoiler.html", {"match": match})
    made, _ = analysis.decisions_in(match, match.finished_hands().filter(number=number))
    if not made:
        raise Http404("You made no decision in that hand.")
    decision = max(made, key=lambda decision: decision.cost)
    tried = request.GET.get("action", "")
    tried = tried if tried in decision.values else decision.boldest_action
    best = tried if decision.cost_of(tried) < TIE else decision.best_action
    context = {"game": game, "decision": decision, "tried": tried, "best": best}
    return render(request, "review/_answer.html", context)


def not_yet(request: HttpRequest, match: Match, no_hands: bool) -> HttpResponse:
    return render(request, "review/not_yet.html", {"match": match, "no_hands": no_hands})


def _would_spoil(request: HttpRequest, match: Match, game: ReviewedGame[Any]) -> bool:
    """Working out a secret bot is the point of its match, so its answer must be asked for."""
    return match.bot in game.secret_bots and not match.is_closed and "reveal" not in request.GET
