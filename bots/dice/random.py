from bots.base import Difficulty
from bots.dice.base import FixedBot
from game.dice import Seat


class Random(FixedBot):
    name = "random"
    title = "The Coin Flipper"
    difficulty = Difficulty.EASY
    description = "Flips a coin for every decision."

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        return 0.5
