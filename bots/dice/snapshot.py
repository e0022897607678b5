from bots.dice.base import FixedBot
from game.dice import BETS, DICE, Seat, Strategy


class Snapshot(FixedBot):
    """Plays a given table, such as the measured strategy of a student's entry."""

    def __init__(self, table: Strategy) -> None:
        self.table = table
        super().__init__()

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        return float(self.table[seat, BETS.index(bet), DICE.index(die)])
