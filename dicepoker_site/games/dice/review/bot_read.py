"""A bot's read on the person, taken at one moment, for pages to show."""

from dataclasses import dataclass

from bots.dice.modeler.read import Read, Reader, read
from game.dice import Strategy


@dataclass(frozen=True)
class Mind:
    read: Read
    belief: Strategy
    answer: Strategy


def mind_of(bot: object) -> Mind | None:
    """None for a bot that keeps no model of its opponent."""
    return Mind(read(bot), bot.belief(), bot.strategy()) if isinstance(bot, Reader) else None
