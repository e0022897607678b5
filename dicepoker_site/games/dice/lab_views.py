from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from dicepoker_site.games.dice import lab
from dicepoker_site.play.characters import Character
from dicepoker_site.play.games import GAMES
from dicepoker_site.web.spreadsheets import csv_download
from game.dice import BETS, DICE, Seat, Strategy, equilibrium, exploitability
from game.dice.solver import solve

FIRST_BET = 6
BRUSHES = {"Always": 1, "¾": 0.75, "½": 0.5, "¼": 0.25, "Fold": 0}


@require_safe
def show_lab(request: HttpRequest) -> HttpResponse:
    try:
        strategy = _painted(request)
    except ValueError as error:
        messages.error(request, str(error))
        return redirect("dice:lab")
    context = {
        "bets": BETS,
        "dice": DICE,
        "first_bet": FIRST_BET,
        "solutions": [_solution(bet) for bet in BETS],
        "value_chart": lab.value_chart(),
        "brushes": BRUSHES,
        "grids": {"Bet as small blind": Seat.SB, "Call as big blind": Seat.BB},
        "presets": {_character(bot): lab.encode(table) for bot, table in lab.fixed_bots().items()},
        "strategy": lab.encode(strategy),
    }
    return render(request, "dice/lab.html", context | _judged(strategy))


@require_safe
def results(request: HttpRequest) -> HttpResponse:
    try:
        return render(request, "dice/lab_update.html", _judged(_painted(request)))
    except ValueError as error:
        return HttpResponseBadRequest(str(error), content_type="text/plain")


@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    try:
        return csv_download("my_strategy.csv", lab.CSV_HEADER, lab.csv_rows(_painted(request)))
    except ValueError as error:
        return HttpResponseBadRequest(str(error), content_type="text/plain")


def _character(bot: str) -> Character:
    return GAMES["dice"].character(bot)


def _painted(request: HttpRequest) -> Strategy:
    return lab.decode(request.GET["strategy"]) if "strategy" in request.GET else equilibrium()


def _judged(strategy: Strategy) -> dict[str, Any]:
    results = lab.results(strategy)
    return {
        "results": [(_character(result.bot), result) for result in results],
        "mean": sum(result.painted for result in results) / len(results),
        "exploitability": exploitability(strategy),
        "leak": lab.worst_leak(strategy),
    }


def _solution(bet: int) -> dict[str, Any]:
    solved = solve(bet)
    sb, bb = (list(zip(DICE, map(float, seat), strict=True)) for seat in (solved.sb, solved.bb))
    return {"bet": bet, "value": float(solved.sb_value), "sb": sb, "bb": bb}
