from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dicepoker_site.games.coach.advice import advise
from dicepoker_site.games.trees.game import SmallPoker
from dicepoker_site.games.trees.reads import read_of
from dicepoker_site.play.views import own_match


@require_safe
@never_cache
def coach(request: HttpRequest, match_id: int) -> HttpResponse:
    """The hint and the bot's read, which a practice table fetches after every action."""
    return advise(request, own_match(request, match_id, SmallPoker), "trees/coach.html", read_of)
