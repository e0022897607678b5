"""The modeler's read on the person, at the table and in the review."""

from bots.trees.modeler import Modeler
from bots.trees.modeler.read import read
from dicepoker_site.games.coach.advice import BotRead
from dicepoker_site.games.trees.opponent import Opponent
from dicepoker_site.play import memory
from dicepoker_site.play.match_cache import MOST_HANDS_REPLAYED
from dicepoker_site.play.models import Match
from dicepoker_site.web.runtime import runtime
from game.trees import Strategy


def read_of(opponent: Opponent) -> BotRead[Strategy] | None:
    """None for a bot that keeps no model of its opponent."""
    bot = opponent.bot
    return BotRead(read(bot), bot.belief(), bot.strategy()) if isinstance(bot, Modeler) else None


def final_read(match: Match) -> BotRead[Strategy] | None:
    """After the match's last hand, found by showing a fresh bot the stored hands."""
    if match.strategy or match.bot != Modeler.name:
        return None
    with runtime.replays.use((match.cache_key, match.hands), lambda: _replay(match)) as replayed:
        return replayed


def _replay(match: Match) -> BotRead[Strategy] | None:
    recalled = 0 if match.recalls is None else max(match.hands - MOST_HANDS_REPLAYED, 0)
    opponent = memory.opponents_of(match, recalled)
    for details in match.finished_hands().values_list("details", flat=True)[recalled : match.hands]:
        match.site_game.observe(opponent, details)
    return read_of(opponent)
