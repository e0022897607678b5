"""The strategies that the site and the tournament share."""

from bots.registry import UnknownBotError, available, create

__all__ = ["UnknownBotError", "available", "create"]
