from typing import Any, cast

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dicepoker_site.play.decisions import TIE
from dicepoker_site.play.models import Hand, Match
from dicepoker_site.play.views import own_match
from dicepoker_site.review import analysis
from dicepoker_site.review.games import ReviewedGame


@require_safe
@never_cache
def review(request: HttpRequest, match_id: int) -> HttpResponse:
    match = _match_with_review(request, match_id)
    game = match.site_game
    if not (match.shows_score and match.hands):
        return not_yet(request, match, no_hands=match.shows_score)
    hands = match.finished_hands()[: match.hands]  # Another tab may have played on.
    if not isinstance(game, ReviewedGame):  # Its own page finds the costliest decisions.
        context = {"split": analysis.luck_split(match, list(hands.defer("details")))}
    elif _would_spoil(request, match, game):
        return render(request, "review/spoiler.html", {"match": match})
    else:
        context = _judge_decisions(match, list(hands), game)
    return render(request, game.review_page, context | {"match": match, "game": game})


@require_safe
@never_cache
def retry(request: HttpRequest, match_id: int, number: int) -> HttpResponse:
    """The answer to a second try at a hand's costliest decision."""
    match = match_under_review(request, match_id, ReviewedGame)
    game = cast(ReviewedGame[Any], match.site_game)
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


def match_under_review(request: HttpRequest, match_id: int, game_type: type) -> Match:
    """For the parts of a review, which only a review that has opened leads to."""
    match = _match_with_review(request, match_id, game_type)
    if not match.shows_score:
        raise PermissionDenied("The review opens when the match has ended.")
    return match


def _match_with_review(request: HttpRequest, match_id: int, game_type: type = object) -> Match:
    match = own_match(request, match_id, game_type)
    if not match.site_game.has_review(match.bot):
        raise Http404(f"A match against {match.opponent} has no review.")
    return match


def _judge_decisions(match: Match, hands: list[Hand], game: ReviewedGame[Any]) -> dict[str, Any]:
    made, missed = analysis.decisions_in(match, hands)
    lost = sum(decision.cost for decision in missed)
    return {
        "lost_to_timeout": lost,
        "split": analysis.luck_split(match, hands, lost),
        "decisions": len(made),
        "equilibrium_score": analysis.equilibrium_score(match, made + missed),
        "comparisons": analysis.comparisons(made),
        "costliest": analysis.costliest(made),
        **game.review_context(match, made),
    }


def _would_spoil(request: HttpRequest, match: Match, game: ReviewedGame[Any]) -> bool:
    """Working out a secret bot is the point of its match, so its answer must be asked for."""
    return match.bot in game.secret_bots and not match.is_closed and "reveal" not in request.GET
