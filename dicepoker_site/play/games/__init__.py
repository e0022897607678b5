"""The games that the site offers, by name. Each registers itself."""

from typing import Any

from dicepoker_site.play.games.base import Game

GAMES: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    GAMES[game.name] = game
