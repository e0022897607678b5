"""The bank: the modeler risks only what it has won, and a small stake to begin with."""

import numpy as np

from bots.dice.modeler.evidence import PLAYED_UNSEEN, SHOWN
from game.dice import DICE, Seat, Strategy, value
from game.dice.strategy import Floats
from game.dice.values import gains

# Enough to start exploiting at once, and little to lose to somebody who sees through it.
STAKE = 20.0
# Winnings beyond this are put away, so a long, patient trap cannot take them back.
CAP = 150.0
# A perfect opponent needs at least this many hands to win most of the bank.
HANDS_TO_LOSE_IT = 60


class Bank:
    def __init__(self) -> None:
        self.chips = STAKE

    @property
    def risk_limit(self) -> float:
        """How exploitable the next strategy may be, in chips a hand."""
        return max(self.chips, 0) / HANDS_TO_LOSE_IT

    def add(self, chips: float) -> None:
        self.chips = min(self.chips + chips, CAP)


def winnings(strategy: Strategy, belief: Strategy, hands: int, seen: Floats) -> float:
    """What `strategy` won in these hands, with the luck of its own dice and of the bets taken out.

        winnings = hands * value against the belief
                   - sum over cells of (plays - expected plays) * what a play gains the opponent

    It is unbiased however wrong the belief is; a good belief only makes it less noisy.
    """
    shown = seen[..., SHOWN]
    plays = shown.copy()
    # Only called bets are shown, so each stands for 1 / P(call) bets. The belief's guess at the
    # unseen dice cancels on average, and takes out the luck of which bets were called.
    call_rate = strategy[Seat.BB].sum(axis=1, keepdims=True) / len(DICE)
    guess = belief[Seat.SB] / belief[Seat.SB].sum(axis=1, keepdims=True)
    called = shown[Seat.SB].sum(axis=1, keepdims=True)
    bets = called + seen[Seat.SB, :, PLAYED_UNSEEN, None]
    plays[Seat.SB] = bets * guess + (shown[Seat.SB] - called * guess) / call_rate

    expected = belief * (seen.sum(axis=2, keepdims=True) / len(DICE))
    return hands * value(strategy, belief) - float(np.sum((plays - expected) * gains(strategy)))
