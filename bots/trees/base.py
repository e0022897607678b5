"""The two kinds of Kuhn and Leduc bot: those that may learn, and those that follow one rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Self

from bots.base import Bot
from game.trees import Strategy
from game.trees.hand import View
from game.trees.rules import TreeGame
from game.trees.strategy import tabulate
from game.trees.tree import Floats, Integers


class TreeBot(Bot, ABC):
    """A bot states its chances. The dealer deals the cards and draws the actions."""

    game: ClassVar[TreeGame]
    learns = True

    @classmethod
    def playing(cls, game: TreeGame) -> type[Self]:
        """This bot, for one of the games."""
        return type(
            cls.__name__, (cls,), {"game": game, "title": cls.title, "__module__": cls.__module__}
        )

    @abstractmethod
    def strategy(self) -> Strategy:
        """How it plays the next hand. Asking changes nothing."""

    @abstractmethod
    def observe(self, sights: Integers) -> None:
        """Take in finished hands, by their numbers in `Tree.sights`."""

    def chances(self, situations: Integers) -> Floats:
        return self.strategy().chances.take(situations, axis=0)


class FixedBot(TreeBot):
    """A bot that plays every hand by the same rule."""

    learns = False

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._strategy = tabulate(self.game, self.weights)

    @abstractmethod
    def weights(self, view: View) -> Sequence[float]:
        """How much it likes to (fold, call, raise). It chooses among the legal ones of these."""

    def strategy(self) -> Strategy:
        return self._strategy

    def observe(self, sights: Integers) -> None:
        pass
