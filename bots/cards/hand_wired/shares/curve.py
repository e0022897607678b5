"""From a share against one opponent to a share of the pot: share ** (n + 0.6a).

A ReLU cannot raise to a power, but it can follow a curve of one variable, and

    share ** exponent = exp(-exp(log(exponent) + log(-log(share))))
"""

from math import exp, log

import numpy as np

from bots.cards.hand_wired.betting.opponents import Field
from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.reading.lows import LowAppraisal
from bots.cards.hand_wired.wiring import Sum, Wiring

# A bet speaks of the bettor alone, so it adds to the exponent once, not once an opponent.
AGGRESSION_WEIGHT = 0.6
# A draw cannot claim all that the made hand leaves: some of its outs are counted there already.
ROOM_FOR_DRAWS = 0.6
# The chance to finish a low, by (cards short, cards to come). Sixteen cards help a four-card low.
LOW_CHANCES = {(1, 1): 0.35, (1, 2): 0.57, (1, 3): 0.72, (2, 2): 0.12, (2, 3): 0.27}
# How often someone ends with a low when none is in sight yet.
UNEXPECTED_LOW = 1 / 3

_SHARES = (
    *(0.001, 0.01, 0.04, 0.1, 0.2, 0.3, 0.4, 0.5, 0.58, 0.65, 0.71, 0.77, 0.82, 0.86, 0.89),
    *(0.92, 0.94, 0.96, 0.975, 0.985, 0.992, 0.997, 0.999),
)
_EXPONENTS = (0.25, 0.4, 0.6, 0.8, 1, 1.3, 1.6, 2, 2.6, 3, 4, 5, 6, 8, 11)
_HAZARDS = (-7, -5, -4, -3.3, *np.linspace(-2.75, 1.75, 19).tolist(), 2.5)


def log_exponent(net: Wiring, field: Field) -> Sum:
    exponent = net.unit("exponent", field.opponents + AGGRESSION_WEIGHT * field.aggression)
    return net.curve("exponent", exponent, [(x, log(x)) for x in _EXPONENTS])


def power(net: Wiring, name: str, share: Sum, exponent: Sum) -> Sum:
    """`exponent` is the logarithm that `log_exponent` gives."""
    hazard = exponent + net.curve(name, share, [(x, log(-log(x))) for x in _SHARES])
    result = net.curve(f"{name}: hazard", hazard, [(x, exp(-exp(x))) for x in _HAZARDS])
    return net.unit(f"{name} against the table", result, minor=True)


def with_draws(net: Wiring, made: Sum, drawing_chance: Sum) -> Sum:
    return made + net.capped("draws add", drawing_chance, ROOM_FOR_DRAWS * (1 - made), minor=True)


def split_pot(net: Wiring, inputs: Inputs, high: Sum, worth: LowAppraisal, exponent: Sum) -> Sum:
    """The high hand wins all of the pot, or half if anyone has a low."""
    low, splits, may_split = worth.reading, worth.splits, worth.may_split
    low_share = power(net, "a low like this", worth.share, exponent)
    due = inputs.cards_to_come()
    low_half = net.when("low half", 0.5 * low_share, low.short_by[0])
    unexpected = net.when("a low may take half", 0.5 * UNEXPECTED_LOW * high, may_split, 1 - splits)
    lost = net.when("a low takes half", 0.5 * high, splits) + unexpected
    for (short, cards), chance in LOW_CHANCES.items():
        if cards in due:
            name, drawing = f"{short} short with {cards} to come", (low.short_by[short], due[cards])
            low_half += net.when(f"low half, {name}", 0.5 * chance * low_share, *drawing)
            # Its own low halves its high hand like any other.
            further = 0.5 * chance * high - unexpected
            lost += net.when(f"own low may take half, {name}", further, *drawing, 1 - splits)
    return high - lost + low_half
