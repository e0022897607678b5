from django.template.loader import render_to_string

from dicepoker_site.leaderboard import boards
from dicepoker_site.play.models import Match
from dicepoker_site.web.slots import fills


@fills("next steps")
def see_your_rank(match: Match) -> str:
    has_board = match.is_ranked and boards.exists(match.game, match.bot)
    return render_to_string("leaderboard/_link.html", {"match": match}) if has_board else ""
