from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from bots.dice.modeler import Modeler
from dicepoker_site.games.dice.review import quiz
from dicepoker_site.games.dice.review.history import history, read_of
from dicepoker_site.games.dice.speech import GREETING_HANDS, speech_about
from dicepoker_site.play import memory, table
from dicepoker_site.play.views import own_matches
from dicepoker_site.review.models import Guess
from dicepoker_site.review.views import not_yet


@require_safe
@never_cache
def coach(request: HttpRequest, match_id: int) -> HttpResponse:
    """The hint and the bot's read, which a practice table fetches after every action."""
    match = get_object_or_404(own_matches(request), pk=match_id, game="dice")
    shown, read = table.consult(match, lambda bot, hand: read_of(bot))
    recalled = memory.count_recalled(shown.match)
    greets_after = recalled if shown.match.hands < GREETING_HANDS else 0
    speech = read and speech_about(read.read, request.GET.getlist("topic"), greets_after)
    context = {
        "match": shown.match,
        "recalled": recalled,
        "hint": shown.hand,
        "bot": read,
        "speech": speech,
        "reader": shown.game.character(Modeler.name),
        "with_maps": "maps" in request.GET,
    }
    return render(request, "dice/coach.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def guess(request: HttpRequest, match_id: int) -> HttpResponse:
    match = get_object_or_404(own_matches(request), pk=match_id, game="dice")
    if not (match.is_revealed and match.hands):
        return not_yet(request, match, no_hands=match.is_revealed)
    form = quiz.guess_form(request.POST if request.method == "POST" else None)
    if form.is_valid():
        Guess.objects.get_or_create(match=match, defaults={"answers": form.cleaned_data})
        return redirect("dice:guess", match.pk)
    if marks := quiz.marks_of(match):
        context = {"marks": marks, "points": quiz.total(marks), "history": history(match)}
        return render(request, "dice/truth.html", {"match": match, **context})
    return render(request, "dice/guess.html", {"match": match, "form": form})
