"""The strategies that the site and the tournament share."""

from bots.registry import GameSpec, UnknownBotError, available, create, games, register, spec

__all__ = ["GameSpec", "UnknownBotError", "available", "create", "games", "register", "spec"]
