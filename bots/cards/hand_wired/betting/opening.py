"""The first round: which starting hands to raise and to call with, by position.

A starting hand's *grade* is 1 where the hands to raise from an early seat begin (about the best
14%), and 0 where those to raise from the small blind begin (about the best 42%).
"""

from typing import NamedTuple

from bots.cards.hand_wired.betting.opponents import Field
from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.wiring import Sum, Wiring


class Bars(NamedTuple):
    """The ratings that have the grades 0 and 1, and the one that is always enough."""

    late: float
    early: float
    best: float

    def rating(self, grade: Sum) -> Sum:
        return self.late + (self.early - self.late) * grade


# (opponents yet to act, grade to raise). With none to act, the others are in and will call.
POSITIONS = ((0, 0.6), (1, 0), (2, 0.2), (3, 0.55), (5, 1))
# In grades:
HEADS_UP_DISCOUNT = 0.8  # the blinds come round every hand
WILD_DISCOUNT = 0.6
RERAISE = 0.5  # for each raise so far, and as much again if it is believed
CALL_A_BELIEVED_RAISE = 0.4
CALL_OUT_OF_POSITION = 0.06  # for each opponent yet to act
CALL_FOR_THE_STACK = 1.2
# A hand of grade 0 calls at this price, and each further grade pays so much more.
FAIR_PRICE, PRICE_PER_GRADE = 0.3, 1 / 6


def ratings_needed(
    net: Wiring, inputs: Inputs, field: Field, bars: Bars, at_stake: Sum
) -> tuple[Sum, Sum]:
    """The rating that a starting hand needs to call, and to raise."""
    table = (
        CALL_FOR_THE_STACK * at_stake
        - HEADS_UP_DISCOUNT * net.unit("heads-up table", 3 - inputs.seats)
        - WILD_DISCOUNT * field.wild
    )
    to_call = (
        (inputs.price - FAIR_PRICE) * (1 / PRICE_PER_GRADE)
        + CALL_A_BELIEVED_RAISE * field.aggression
        + CALL_OUT_OF_POSITION * field.yet_to_act
    )
    position = net.curve("opponents yet to act", field.yet_to_act, POSITIONS)
    to_raise = position + RERAISE * (field.bets + field.aggression)
    # However many raises have come, the very best hands raise again.
    return (
        net.capped("bar to call", bars.rating(table + to_call), bars.best, minor=True),
        net.capped("bar to raise", bars.rating(table + to_raise), bars.best, minor=True),
    )
