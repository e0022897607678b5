"""The bot that learns how its opponent plays. docs/explanation/modeler.md explains it in a page."""

from bots.dice.modeler.bot import Modeler

__all__ = ["Modeler"]
