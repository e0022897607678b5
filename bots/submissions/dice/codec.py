"""Every decision and every finished hand has a number, and only the numbers cross the pipe.

The runner gets the two lists once, so that a hand costs it one look-up and no new object.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from bots.submissions.isolation.function import IsolatedFunction
from game.dice import BETS, DICE, Ending, Observations, Seat, settle
from game.dice.strategy import Floats, Integers

# Bets and dice count from zero here, which wastes some numbers but needs no arithmetic.
_DECISIONS = (len(Seat), BETS.stop, DICE.stop)
# A hand's outcome is ending + opponent_die: 0 or 1 for a fold, and 3 to 8 for a showdown.
_HANDS = (*_DECISIONS, Ending.SHOWDOWN + DICE.stop)


class IsolatedPlayer(IsolatedFunction):
    def numbered(self) -> dict[str, Sequence[object]]:
        return {"decisions": all_decisions(), "hands": all_hands()}

    def probabilities(self, seat: Seat, bet: Integers, die: Integers) -> Floats:
        return self.decide(np.ravel_multi_index((seat.value, bet, die), _DECISIONS))

    def observe(self, hands: Observations) -> None:
        index = hands.seat, hands.bet, hands.die, hands.ending + hands.opponent_die
        self.show(np.ravel_multi_index(index, _HANDS))


@cache
def all_decisions() -> list[tuple[str, int, int]]:
    """(seat, die, bet), by number."""
    return [(Seat(seat).name, die, bet) for seat, bet, die in product(*map(range, _DECISIONS))]


@cache
def all_hands() -> list[tuple[str, int, int, int, int | None, str]]:
    """(seat, die, bet, payoff, opponent_die, ending), by number."""
    hands = []
    for index, bet, die, outcome in product(*map(range, _HANDS)):
        seat = Seat(index)
        shown = max(0, outcome - Ending.SHOWDOWN)
        dice = (die, shown) if seat is Seat.SB else (shown, die)
        result = settle(bet, *dice, outcome > Ending.SB_FOLDED, outcome > Ending.BB_FOLDED)
        ending = result.ending.name.lower()
        hands.append((seat.name, die, bet, result.payoff(seat), shown or None, ending))
    return hands
