"""What every card bot does."""

from abc import ABC, abstractmethod
from typing import ClassVar

from bots.base import Bot
from game.cards import FORMATS, Action, View


class CardBot(Bot, ABC):
    """One instance plays one seat, and knows its opponents by their seat numbers.

    The site rebuilds a bot from its seed and the finished hands, even in the middle of a hand.
    So all memory comes through `observe`, and `act` changes nothing but `rng`.
    """

    formats: ClassVar[frozenset[str]] = frozenset(FORMATS)

    @abstractmethod
    def act(self, view: View) -> Action:
        """Choose among `view.choices`: a bet, or at the draw the discards."""

    def observe(self, view: View) -> None:
        """Take in the last view of a finished hand."""
