"""What `check` tells the author of a dice entry that ignores its seat or its die."""

import numpy as np

from bots.strategy_tables import BlindSpot, Floats
from game.dice import BETS, DICE, Seat

_SEAT = BlindSpot(
    0,
    "It seems to ignore its seat: it plays alike as SB and as BB.",
    'Look for a test like seat == "sb", which is never true: seat is "SB" or "BB", in capitals.',
    "The rows for SB and for BB are the same.",
)
_DIE = BlindSpot(
    2,
    "It seems to ignore its die: it plays a 1 as it plays a 6.",
    'Look for a test like die == "6", which is never true, or die == 5 or 6, which always is.',
    "In every row, all six dice have the same chance.",
)
BLIND_SPOTS = (_SEAT, _DIE)


def answer_rates(own: Floats, opponent: Floats) -> Floats:
    """How often per hand it gives each answer: [seat][bet][die][fold or play on]."""
    asked = np.full(own.shape, 1 / (len(Seat) * len(BETS) * len(DICE)))
    asked[Seat.BB] *= np.nan_to_num(opponent[Seat.SB]).mean(axis=1, keepdims=True)
    return np.asarray(np.nan_to_num(asked[..., None] * np.stack([1 - own, own], axis=-1)))
