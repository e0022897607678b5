from bots.base import Difficulty
from bots.dice.base import FixedBot
from game.dice import BETS, DICE, Seat, equilibrium


class Equilibrium(FixedBot):
    name = "equilibrium"
    title = "The Unbeatable"
    difficulty = Difficulty.HARD
    description = "Plays the game-theory solution. The best you can do is break even."

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        return float(equilibrium()[seat, BETS.index(bet), DICE.index(die)])
