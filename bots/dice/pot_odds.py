from bots.base import Difficulty
from bots.dice.base import FixedBot
from game.dice import DICE, Seat


class PotOdds(FixedBot):
    name = "pot-odds"
    title = "The Calculator"
    difficulty = Difficulty.MEDIUM
    description = "Does the arithmetic, but assumes that you could hold any die."

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        beats, loses_to = die - DICE[0], DICE[-1] - die
        showdown = bet * (beats - loses_to) / len(DICE)
        return showdown > -seat.blind
