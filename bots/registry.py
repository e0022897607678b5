"""Find a bot by its game and name."""

from collections.abc import Mapping
from typing import Any

from bots import dice
from bots.base import Bot
from game.titles import TITLES


class UnknownBotError(ValueError):
    """No such game, or no such bot in it."""


def available(game: str = "dice") -> Mapping[str, type[Bot]]:
    """The bots that play `game`, by name."""
    if game not in TITLES:
        raise UnknownBotError(
            f"There is no game called {game!r}. Choose from: {', '.join(TITLES)}."
        )
    if game == "dice":
        return {bot.name: bot for bot in dice.BOTS}
    from bots import cards  # only now, so that dice never waits for the card bots

    return {bot.name: bot for bot in cards.BOTS if game in bot.formats}


def create(name: str, game: str = "dice", seed: int | None = None) -> Any:
    """A fresh bot with an empty memory. Make one for each opponent."""
    known = available(game)
    if name not in known:
        raise UnknownBotError(
            f"There is no {game} bot called {name!r}. Choose from: {', '.join(known)}."
        )
    return known[name](seed)
