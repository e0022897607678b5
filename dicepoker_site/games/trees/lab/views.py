from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from bots.submissions.trees.strategy_csv import write_table
from dicepoker_site.games.trees.lab import convergence, diagram, indifference, opponent, sliders
from game.trees import Strategy, exploitability
from game.trees.rules import GAMES

# A loss that would show as 0.000 chips.
NO_LEAK = 0.0005


@require_safe
def show_strategy(request: HttpRequest) -> HttpResponse:
    try:
        strategy = _chosen(request)
    except ValueError as error:
        messages.error(request, str(error))
        return redirect("tree_lab:strategy")
    context = {
        "strategy": sliders.encode(strategy),
        "presets": {name: sliders.encode(each) for name, each in sliders.presets().items()},
        "steps": sliders.STEPS,
        "root": diagram.game_tree(strategy),
        "bluffing": indifference.bluffing(),
        "calling": indifference.calling(),
    }
    return render(request, "trees/lab/strategy.html", context | _judged(strategy))


@require_safe
def results(request: HttpRequest) -> HttpResponse:
    try:
        strategy = _chosen(request)
    except ValueError as error:
        return HttpResponseBadRequest(str(error), content_type="text/plain")
    return render(request, "trees/lab/update.html", _judged(strategy))


@require_safe
def download(request: HttpRequest) -> HttpResponse:
    try:
        strategy = _chosen(request)
    except ValueError as error:
        return HttpResponseBadRequest(str(error), content_type="text/plain")
    headers = {"Content-Disposition": content_disposition_header(True, "kuhn_strategy.csv")}
    return HttpResponse(write_table(strategy), "text/csv; charset=utf-8", headers=headers)


@require_safe
def show_solver(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404(f"The solver plays only {' and '.join(GAMES)}.")
    context = {
        "game": GAMES[game],
        "games": GAMES.values(),
        "recording": convergence.recording(GAMES[game]),
    }
    return render(request, "trees/lab/solver.html", context)


def _chosen(request: HttpRequest) -> Strategy:
    if "strategy" in request.GET:
        return sliders.decode(request.GET["strategy"])
    return sliders.presets()["Never bluff"]


def _judged(strategy: Strategy) -> dict[str, Any]:
    loss = max(exploitability(strategy), 0)
    return {
        "exploitability": loss,
        "replies": opponent.replies(strategy) if loss >= NO_LEAK else [],
    }
