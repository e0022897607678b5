from django.template.loader import render_to_string

from dicepoker_site.games.dice.path import GOOD_ENOUGH, path_of
from dicepoker_site.play.models import Match
from dicepoker_site.web.slots import fills


@fills("next steps")
def suggest_next_bot(match: Match) -> str:
    is_beaten = match.grade and round(match.accuracy) >= GOOD_ENOUGH
    if not (match.game == "dice" and match.can_be_repeated and is_beaten):
        return ""
    path = path_of(match.site_game, Match.objects.filter(player=match.player_id))
    upcoming = next((stop.opponent for stop in path if stop.is_next), None)
    return render_to_string("dice/_next_bot.html", {"bot": upcoming}) if upcoming else ""
