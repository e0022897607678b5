from django.template.loader import render_to_string

from dicepoker_site.play.models import Match
from dicepoker_site.web.slots import fills


@fills("my matches")
def link_to_progress(visitor: object) -> str:
    return render_to_string("review/_progress_link.html", {"size": "small primary"})


@fills("next steps")
def link_from_summary(match: Match) -> str:
    has_progress = match.hands and match.site_game.has_accuracy
    return render_to_string("review/_progress_link.html") if has_progress else ""
