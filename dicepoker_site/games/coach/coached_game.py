"""What the coach needs from a game."""

from abc import abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar

from bots.modeling.read import Read
from dicepoker_site.play import memory
from dicepoker_site.play.games.base import Game, Opponents
from dicepoker_site.play.match_cache import MOST_HANDS_REPLAYED
from dicepoker_site.play.models import Match
from dicepoker_site.web.runtime import runtime

Strategy = TypeVar("Strategy")


class BotRead(NamedTuple, Generic[Strategy]):
    """A bot's read on the person, taken at one moment."""

    read: Read
    belief: Strategy
    answer: Strategy


class CoachedGame(Game[Opponents]):
    """It has a modeler, which remembers a person, and tells them its read."""

    modeler = "modeler"
    remembering_bots = (modeler,)
    help_template = "coach/panel.html"
    hint_template = ""  # advises on `hint`, the view of the hand in play
    maps_template = ""  # draws `bot.belief` and `bot.answer`

    @abstractmethod
    def read_of(self, opponents: Opponents) -> BotRead[Any] | None:
        """None for a bot that keeps no model of its opponent."""

    def is_reader(self, bot: str) -> bool:
        return bot == self.modeler

    def has_secret(self, bot: str) -> bool:
        return self.is_reader(bot)

    def read_after(self, match: Match) -> BotRead[Any] | None:
        """After the match's last hand, found by showing a fresh bot the stored hands."""

        def replay() -> BotRead[Any] | None:
            recalled = 0 if match.recalls is None else max(match.hands - MOST_HANDS_REPLAYED, 0)
            opponents = memory.opponents_of(match, recalled)
            hands = match.finished_hands().values_list("details", flat=True)
            for details in hands[recalled : match.hands]:
                self.observe(opponents, details)
            return self.read_of(opponents)

        with runtime.replays.use(("read", match.cache_key, match.hands), replay) as read:
            return read


def is_against_reader(match: Match) -> bool:
    """A student's entry is not the built-in bot whose name it may share."""
    game = match.site_game
    return isinstance(game, CoachedGame) and not match.strategy and game.is_reader(match.bot)
