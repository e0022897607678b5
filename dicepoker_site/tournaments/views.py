from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from dicepoker_site.play import storage
from dicepoker_site.play.views import NEW_MATCHES
from dicepoker_site.players.guests import player_or_new_guest
from dicepoker_site.tournaments import published
from dicepoker_site.tournaments.board import Board, Row


def _board(slug: str) -> Board:
    results = published.load(slug)
    if results is None:
        raise Http404
    return Board(results)


def _working_entry(slug: str, name: str) -> Row:
    row = _board(slug).row(name)
    if row is None or row.standing.status != "ok":
        raise Http404
    return row


@require_safe
def list_tournaments(request: HttpRequest) -> HttpResponse:
    boards = [(slug, Board(results)) for slug, results in published.newest_first().items()]
    return render(request, "tournaments/list.html", {"boards": boards})


@require_safe
def show_tournament(request: HttpRequest, slug: str, projector: bool = False) -> HttpResponse:
    template = "tournaments/projector.html" if projector else "tournaments/tournament.html"
    return render(request, template, {"board": _board(slug), "slug": slug})


@require_safe
def show_entry(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    row = _working_entry(slug, name)
    return render(request, "tournaments/entry.html", {"board": row.board, "row": row, "slug": slug})


@require_POST
def play_entry(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    """The opponent is a table of measured probabilities: no student's code is on the server."""
    row = _working_entry(slug, name)
    if row.strategy is None:
        raise Http404
    player = player_or_new_guest(request)
    NEW_MATCHES.spend(player.pk)
    game, table = row.board.game.name, row.standing.strategy
    match = storage.start_match(player, name, game, strategy=table, label="Frozen snapshot")
    return redirect(match)
