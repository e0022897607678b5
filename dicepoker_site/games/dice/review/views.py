from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from dicepoker_site.games.dice.bets import bets_of
from dicepoker_site.games.dice.review import quiz
from dicepoker_site.games.dice.review.history import history
from dicepoker_site.play.views import own_matches
from dicepoker_site.review.models import Guess
from dicepoker_site.review.views import not_yet


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def guess(request: HttpRequest, match_id: int) -> HttpResponse:
    match = get_object_or_404(own_matches(request), pk=match_id, game="dice")
    if not (match.is_revealed and match.hands):
        return not_yet(request, match, no_hands=match.is_revealed)
    form = quiz.guess_form(
        request.POST if request.method == "POST" else None, bets_of(match.options)
    )
    if form.is_valid():
        Guess.objects.get_or_create(match=match, defaults={"answers": form.cleaned_data})
        return redirect("dice:guess", match.pk)
    if marks := quiz.marks_of(match):
        context = {"marks": marks, "points": quiz.total(marks), "history": history(match)}
        return render(request, "dice/truth.html", {"match": match, **context})
    return render(request, "dice/guess.html", {"match": match, "form": form})
