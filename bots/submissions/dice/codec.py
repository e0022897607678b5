"""Every decision and every finished hand has a number, and only the numbers cross the pipe.

The adapter gets the two lists once, so that a hand costs it one look-up and no new object.
"""

from collections.abc import Mapping
from functools import cache
from itertools import product

import numpy as np

from bots.submissions.dice import adapter
from bots.submissions.isolation.explain import contract_advice, fields_advice
from bots.submissions.isolation.function import IsolatedFunction
from game.dice import BETS, DICE, Ending, Observations, Seat, settle
from game.dice.strategy import Floats, Integers

# Bets and dice count from zero here, which wastes some numbers but needs no arithmetic.
_DECISIONS = (len(Seat), BETS.stop, DICE.stop)
# A hand's outcome is ending + opponent_die: 0 or 1 for a fold, and 3 to 8 for a showdown.
_HANDS = (*_DECISIONS, Ending.SHOWDOWN + DICE.stop)
_BYTES_PER_CHANCE = 8
_BITS_OF_ONE = np.float64(1).view(np.uint64)

_ADVICE = {
    r"signature: act\(turn\)": (
        "This is a bot for a card game, but the game is dice. Choose its game with --game, or "
        "start it with: def act(seat, die, bet, opponent):"
    ),
    **contract_advice(adapter.PARAMETERS),
    "answer": (
        "{detail}, which is not a decision. Every way through act must end in a return of True "
        'or False, a probability from 0 to 1, or "bet", "call" or "fold".'
    ),
    "AttributeError: 'Hand' object has no|TypeError: tuple indices .* not str": fields_advice(
        "hand", adapter.Hand._fields
    ),
    "crash": "It crashed with {error}. Check what this line does for every seat, die and bet.",
}


class IsolatedPlayer(IsolatedFunction):
    modules = (adapter,)
    advice = _ADVICE

    def adapter_settings(self) -> Mapping[str, object]:
        return {"decisions": all_decisions(), "hands": all_hands()}

    def probabilities(self, seat: Seat, bet: Integers, die: Integers) -> Floats:
        if not len(bet):
            return np.empty(0)
        decisions = _numbers((seat.value, bet, die), _DECISIONS)
        chances = np.frombuffer(self.ask(decisions, len(bet) * _BYTES_PER_CHANCE))
        # Read as integers, negative numbers and NaN are above 1 too, so one pass checks it all.
        if chances.view(np.uint64).max() > _BITS_OF_ONE:
            self.fail("protocol")
        return chances

    def observe(self, hands: Observations) -> None:
        index = hands.seat, hands.bet, hands.die, hands.ending + hands.opponent_die
        self.show(_numbers(index, _HANDS))


def _numbers(index: tuple[int | Integers, ...], shape: tuple[int, ...]) -> bytes:
    return np.ravel_multi_index(index, shape).astype(adapter.NUMBER).tobytes()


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
