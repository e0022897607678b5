from django.template.loader import render_to_string

from dicepoker_site.games.trees.game import SMALL_GAMES
from dicepoker_site.web.slots import fills


@fills("first card games")
def offer_small_games(visitor: object) -> str:
    return render_to_string("trees/_next_step.html", {"small_games": SMALL_GAMES})
