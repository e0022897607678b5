"""A bot's read on the person, taken at one moment, for pages to show."""

from typing import NamedTuple

from bots.dice.modeler.read import Read, Reader, read
from game.dice import Strategy


class BotRead(NamedTuple):
    read: Read
    belief: Strategy
    answer: Strategy


def read_of(bot: object) -> BotRead | None:
    """None for a bot that keeps no model of its opponent."""
    return BotRead(read(bot), bot.belief(), bot.strategy()) if isinstance(bot, Reader) else None
