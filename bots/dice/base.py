"""The two kinds of dice bot: those that may learn, and those that follow one rule."""

from abc import ABC, abstractmethod

from bots.base import Bot
from game.dice import Observations, Seat, Strategy, tabulate
from game.dice.strategy import Floats, Integers, look_up


class DiceBot(Bot, ABC):
    """A bot states probabilities. The dealer rolls the dice and draws the actions."""

    learns = True

    @abstractmethod
    def strategy(self) -> Strategy:
        """How it plays the next hand. Asking changes nothing."""

    @abstractmethod
    def observe(self, hands: Observations) -> None:
        """Take in finished hands."""

    def probabilities(self, seat: Seat, bet: Integers, die: Integers) -> Floats:
        return look_up(self.strategy(), seat, bet, die)


class FixedBot(DiceBot):
    """A bot that plays every hand by the same rule."""

    learns = False

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._strategy = tabulate(self.chance)

    @abstractmethod
    def chance(self, seat: Seat, bet: int, die: int) -> float:
        """The probability of betting as the small blind, or of calling as the big blind."""

    def strategy(self) -> Strategy:
        return self._strategy

    def observe(self, hands: Observations) -> None:
        pass
