from bots.base import Difficulty
from bots.dice.base import FixedBot
from game.dice import Seat


class CallingStation(FixedBot):
    name = "calling-station"
    title = "The Doubter"
    difficulty = Difficulty.EASY
    description = "Bets good dice, but hates to fold once you bet."

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        if seat is Seat.SB:
            return die >= 4
        return 1 if die >= 3 else die / 3
