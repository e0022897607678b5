from bots.base import Difficulty
from bots.dice.base import FixedBot
from game.dice import Seat


class Bluffer(FixedBot):
    name = "bluffer"
    title = "The Bluffer"
    difficulty = Difficulty.MEDIUM
    description = "Bets its best dice and its worst, and hopes that you fold."

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        if seat is Seat.BB:
            return die >= 5
        if die <= 2:
            return 0.75
        return die >= 4
