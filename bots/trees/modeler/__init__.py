"""The bot that learns how its opponent plays Kuhn or Leduc. docs/small-games.md explains it."""

from bots.trees.modeler.bot import Modeler

__all__ = ["Modeler"]
