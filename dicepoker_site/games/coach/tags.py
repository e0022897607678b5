"""Parts of a coached game's pages. Each game's tag library registers them."""

from typing import Any, cast

from django.template.loader import render_to_string

from dicepoker_site.games.coach.coached_game import CoachedGame, is_against_reader
from dicepoker_site.play.memory import count_recalled
from dicepoker_site.play.models import Match
from dicepoker_site.web.parts import render_part


def opponent(match: Match) -> str:
    """The bot's face. A read gives its strategy away, so it speaks only where there are hints."""
    speaks = match.offers_hints and is_against_reader(match)
    return render_part("coach/_opponent.html", opponent=match.opponent, speaks=speaks)


def final_read(match: Match) -> str:
    """Nothing for a bot that keeps no model of its opponent."""
    if not is_against_reader(match):
        return ""
    game = cast(CoachedGame[Any], match.site_game)
    bot, recalled = game.read_after(match), count_recalled(match)
    context = {"match": match, "game": game, "bot": bot, "recalled": recalled}
    return render_to_string("coach/_final_read.html", context)
