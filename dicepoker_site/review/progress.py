"""The page that says whether a person is getting better."""

from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dicepoker_site.charts import Scale, Series, line_chart
from dicepoker_site.play.models import Match
from dicepoker_site.play.totals import HANDS_TO_JUDGE, Totals
from dicepoker_site.play.views import own_matches
from dicepoker_site.review import drill
from dicepoker_site.review.mistakes import largest_leaks, mistakes_in, reviewed
from dicepoker_site.review.models import DrillHand

MATCHES_COMPARED = 5
MATCHES_LISTED = 12


class Trend(NamedTuple):
    """The accuracy of the latest few matches, and of as many before them."""

    matches: int
    latest: float
    before: float

    @property
    def change(self) -> int:
        return round(self.latest) - round(self.before)


@require_safe
@never_cache
def show_progress(request: HttpRequest) -> HttpResponse:
    shown = reviewed(own_matches(request))
    matches, mistakes = list(shown.order_by("last_played")), list(mistakes_in(shown))
    drilled = DrillHand.objects.filter(match__in=shown)
    judged = [match for match in matches if match.hands >= HANDS_TO_JUDGE]
    # Accuracy comes more easily in some games, so the trend keeps to the one played last.
    comparable = [match for match in judged if match.game == judged[-1].game]
    context = {
        "overall": _pooled(matches),
        "trend": _trend(comparable),
        "trend_game": comparable[0].site_game if comparable != judged else None,
        "chart": _chart(judged) if len(judged) > 1 else "",
        "latest": matches[::-1][:MATCHES_LISTED],
        "leaks": largest_leaks(mistakes),
        "put_right": drilled.filter(is_right=True).count(),
        "in_drill": drilled.filter(is_right=False).count(),
        "to_drill": len(drill.choose(mistakes, drilled)),
    }
    return render(request, "review/progress.html", context)


def _pooled(matches: Sequence[Match]) -> Totals:
    totals = Totals()
    for match in matches:
        totals.add(match)
    return totals


def _trend(matches: Sequence[Match]) -> Trend | None:
    if not (count := min(MATCHES_COMPARED, len(matches) // 2)):
        return None
    latest, before = matches[-count:], matches[-2 * count : -count]
    return Trend(count, _pooled(latest).accuracy, _pooled(before).accuracy)


def _chart(matches: Sequence[Match]) -> str:
    values = [match.accuracy for match in matches]
    line = Series("Accuracy", values, range(1, len(values) + 1))
    # From a coin's accuracy up, unless a match fell below that.
    scale = Scale.spanning([50, 100, *values])
    return line_chart([line], "Your accuracy, match by match", "Matches, oldest first", up=scale)
