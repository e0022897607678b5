"""The rules of dice poker.

Each player rolls one hidden die, and both know the size of the bet. The small blind folds or
bets. After a bet, the big blind folds or calls. After a call, the higher die wins the bet.
"""

from enum import IntEnum
from typing import NamedTuple

SMALL_BLIND = 1
BIG_BLIND = 2
DICE = range(1, 7)
BETS = range(3, 19)


class Seat(IntEnum):
    SB = 0
    BB = 1

    @property
    def other(self) -> "Seat":
        return Seat.BB if self is Seat.SB else Seat.SB

    @property
    def blind(self) -> int:
        """What folding costs in this seat."""
        return SMALL_BLIND if self is Seat.SB else BIG_BLIND


class Ending(IntEnum):
    SB_FOLDED = 0
    BB_FOLDED = 1
    SHOWDOWN = 2


class Outcome(NamedTuple):
    ending: Ending
    sb_payoff: int

    def payoff(self, seat: Seat) -> int:
        return self.sb_payoff if seat == Seat.SB else -self.sb_payoff


def settle(bet: int, sb_die: int, bb_die: int, sb_bets: bool, bb_calls: bool) -> Outcome:
    """How one hand ends, and what the small blind wins."""
    if not sb_bets:
        return Outcome(Ending.SB_FOLDED, -SMALL_BLIND)
    if not bb_calls:
        return Outcome(Ending.BB_FOLDED, BIG_BLIND)
    if sb_die == bb_die:
        return Outcome(Ending.SHOWDOWN, 0)
    return Outcome(Ending.SHOWDOWN, bet if sb_die > bb_die else -bet)
