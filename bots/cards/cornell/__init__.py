"""The limit hold'em strategies of Bernstein, Margulies and Tsai's "Intelligent Poker Player"."""

from bots.cards.cornell.family import BOTS, CornellBot
from bots.cards.cornell.model import PreflopModel

__all__ = ["BOTS", "CornellBot", "PreflopModel"]
