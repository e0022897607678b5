"""A drill deals a few of a person's own mistakes again, each until it is put right."""

from collections.abc import Hashable, Iterable

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from dicepoker_site.play.decisions import TIE
from dicepoker_site.play.views import own_matches
from dicepoker_site.review.mistakes import Mistake, mistakes_in, reviewed
from dicepoker_site.review.models import DrillHand

HANDS_PER_DRILL = 5


def choose(mistakes: Iterable[Mistake], drilled: QuerySet[DrillHand]) -> list[Mistake]:
    """The costliest that no drill has dealt, with no lesson twice against one bot."""
    dealt = set(drilled.values_list("match", "number"))
    chosen: dict[Hashable, Mistake] = {}
    for match, decision in sorted(mistakes, key=lambda mistake: -mistake.decision.cost):
        if (match.pk, decision.hand) not in dealt:
            chosen.setdefault((match.game, match.bot, decision.lesson), Mistake(match, decision))
    return list(chosen.values())[:HANDS_PER_DRILL]


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def show_drill(request: HttpRequest) -> HttpResponse:
    """The hand that has waited longest. A post starts a drill, unless one is under way."""
    waiting = _own_hands(request).filter(is_right=False).order_by("queued", "pk")
    if request.method == "POST":
        if not waiting.exists():
            chosen = choose(mistakes_in(reviewed(own_matches(request))), _own_hands(request))
            hands = (DrillHand(match=match, number=decision.hand) for match, decision in chosen)
            DrillHand.objects.bulk_create(hands, ignore_conflicts=True)
        return redirect("review:drill")
    if (hand := waiting.first()) is None:
        return redirect("review:progress")
    return _page(request, hand, is_answered=False)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def answer(request: HttpRequest, hand_id: int) -> HttpResponse:
    """A post is a try. A wrong one sends the hand to the back of the queue."""
    hand = get_object_or_404(_own_hands(request), pk=hand_id)
    if request.method != "POST":
        return _page(request, hand, is_answered=True) if hand.tried else redirect("review:drill")
    tried = request.POST.get("action", "")
    if tried not in hand.decision.values:
        return redirect("review:drill")
    if not hand.is_right:
        hand.tried, hand.queued = tried, timezone.now()
        hand.is_right = hand.decision.cost_of(tried) < TIE
        hand.save()
    return redirect("review:drill_answer", hand.pk)


def _own_hands(request: HttpRequest) -> QuerySet[DrillHand]:
    own = DrillHand.objects.filter(match__in=reviewed(own_matches(request)))
    return own.select_related("match")


def _page(request: HttpRequest, hand: DrillHand, is_answered: bool) -> HttpResponse:
    context = {
        "hand": hand,
        "game": hand.match.site_game,
        "opponent": hand.match.opponent,
        "decision": hand.decision,
        "is_answered": is_answered,
        "left": _own_hands(request).filter(is_right=False).count(),
    }
    return render(request, "review/drill.html", context)
