from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from dicepoker_site.games.dice.guide.lessons import BOT, DEALS, FIRST_SEAT
from dicepoker_site.play import storage
from dicepoker_site.play.models import Match
from dicepoker_site.play.views import NEW_MATCHES
from dicepoker_site.players.guests import player_or_new_guest


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    """Go on with the player's guided start, or else begin one."""
    player = player_or_new_guest(request)
    NEW_MATCHES.spend(player.pk)
    guided = {"game": "dice", "kind": Match.Kind.GUIDED}
    begun = player.matches.filter(state=Match.State.OPEN, **guided).first()
    return redirect(
        begun
        or storage.start_set_match(player, BOT, deals=DEALS, starting_seat=FIRST_SEAT, **guided)
    )
