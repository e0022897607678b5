"""The bot that learns how its opponent plays Kuhn or Leduc: see docs/reference/small-games.md."""

from bots.trees.modeler.bot import Modeler

__all__ = ["Modeler"]
