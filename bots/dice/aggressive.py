from bots.base import Difficulty
from bots.dice.base import FixedBot
from game.dice import Seat


class Aggressive(FixedBot):
    name = "aggressive"
    title = "The Bull"
    difficulty = Difficulty.EASY
    description = "Always bets and always calls."

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        return 1
