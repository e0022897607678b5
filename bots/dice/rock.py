from bots.base import Difficulty
from bots.dice.base import FixedBot
from game.dice import Seat


class Rock(FixedBot):
    name = "rock"
    title = "The Rock"
    difficulty = Difficulty.MEDIUM
    description = "Bets only a 5 or 6, and calls only with a 6."

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        return die >= (5 if seat is Seat.SB else 6)
