from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from bots.dice.mystery import Mystery
from dicepoker_site.games.dice.game import Dice
from dicepoker_site.games.dice.review import decisions, quiz
from dicepoker_site.games.dice.review.bot_read import mind_of
from dicepoker_site.games.dice.review.hints import Hint
from dicepoker_site.games.dice.review.history import finished_hands, history
from dicepoker_site.play import table
from dicepoker_site.play.models import Match
from dicepoker_site.play.views import own_match
from dicepoker_site.review.models import Guess
from game.dice import best_response, equilibrium


def own_dice_match(request: HttpRequest, match_id: int) -> Match:
    match = own_match(request, match_id)
    if match.game != Dice.name:
        raise Http404("Only dice poker has a review.")
    return match


@require_safe
@never_cache
def coach(request: HttpRequest, match_id: int) -> HttpResponse:
    """The hint and the bot's read, which a practice table fetches after every action."""
    match = own_dice_match(request, match_id)
    if not match.offers_hints:
        raise PermissionDenied("This match is played without hints.")
    shown, mind = table.consult(match, lambda bot, hand: mind_of(bot))
    hand, prompt = shown.hand, shown.match.prompt
    hint = Hint(hand.seat, hand.bet, hand.die) if hand else None
    context = {"prompt": prompt, "hint": hint, "mind": mind, "with_maps": "maps" in request.GET}
    return render(request, "dice/coach.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def guess(request: HttpRequest, match_id: int) -> HttpResponse:
    match = own_dice_match(request, match_id)
    if not (match.is_closed and match.hands):
        return _not_yet(request, match, no_hands=match.is_closed)
    form = quiz.guess_form(request.POST if request.method == "POST" else None)
    if form.is_valid():
        Guess.objects.get_or_create(match=match, defaults={"answers": form.cleaned_data})
        return redirect("dice:guess", match.pk)
    if marks := _marks(match):
        context = {"marks": marks, "points": quiz.total(marks), "history": history(match)}
        return render(request, "dice/truth.html", {"match": match, **context})
    return render(request, "dice/guess.html", {"match": match, "form": form})


@require_safe
@never_cache
def review(request: HttpRequest, match_id: int) -> HttpResponse:
    match = own_dice_match(request, match_id)
    if not (match.shows_score and match.hands):
        return _not_yet(request, match, no_hands=match.shows_score)
    if _would_spoil(request, match):
        return render(request, "review/spoiler.html", {"match": match})
    hands, past, marks = finished_hands(match), history(match), _marks(match)
    faced = decisions.decisions_in(hands)
    made = [decision for decision in faced if decision.number != match.timed_out_hand]
    missed = next((d for d in faced if d.number == match.timed_out_hand), None)
    # Rounded first, so that the parts shown add up to the chips.
    score, timeout = round(match.score, 1), -round(missed.cost, 1) if missed else 0
    context = {
        "match": match,
        "history": past,
        "mind": mind_of(past.bot),
        "points": quiz.total(marks) if marks else None,
        "earned": score - timeout,
        "timeout": timeout,
        "luck": match.chips - score,
        "missed": missed,
        "luck_chart": decisions.luck_chart(hands, missed),
        "decisions": len(made),
        "equilibrium_score": decisions.equilibrium_score(match, faced),
        "comparisons": decisions.comparisons(made),
        "costliest": decisions.costliest(made),
        "tables": {
            "You": decisions.as_played(made),
            "Equilibrium": equilibrium(),
            "Best answer to its usual play": best_response(past.usual),
        },
    }
    return render(request, "review/review.html", context)


@require_safe
@never_cache
def retry(request: HttpRequest, match_id: int, number: int) -> HttpResponse:
    """The answer to a second try at one decision."""
    match = own_dice_match(request, match_id)
    if not match.shows_score:
        raise PermissionDenied("The review opens when the match has ended.")
    if _would_spoil(request, match):
        return render(request, "review/spoiler.html", {"match": match})
    found = decisions.decisions_in(match.dealt.filter(number=number))
    if not found or number == match.timed_out_hand:
        raise Http404("You made no decision in that hand.")
    plays = request.GET.get("action") != "fold"
    context = {"decision": found[0], "is_best": plays == found[0].best_chance}
    return render(request, "review/_answer.html", context)


def _would_spoil(request: HttpRequest, match: Match) -> bool:
    """Working out the mystery bot is the point of its match, so its answer must be asked for."""
    return match.bot == Mystery.name and not match.is_closed and "reveal" not in request.GET


def _marks(match: Match) -> list[quiz.Mark]:
    made = Guess.objects.filter(match=match).first()
    return quiz.mark(made.answers, history(match).usual) if made else []


def _not_yet(request: HttpRequest, match: Match, no_hands: bool) -> HttpResponse:
    return render(request, "review/not_yet.html", {"match": match, "no_hands": no_hands})
