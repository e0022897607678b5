"""What the opponent was seen to do, as counts: [opponent's seat][bet - 3][sight].

Nothing here depends on the observer's own die, so nothing built on it can give that die away.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from bots.modeling.crowd import SLIP, Crowd
from game.dice import BETS, DICE, Ending, Observations, Seat
from game.dice.strategy import Floats, Integers

# A sight is one decision of the opponent's. Sights 1 to 6 are that die, played and shown.
PLAYED_UNSEEN = 0
SHOWN = slice(DICE.start, DICE.stop)
FOLDED = DICE.stop
SIGHTS = FOLDED + 1
SHAPE = (len(Seat), len(BETS), SIGHTS)

# The sight, before adding a shown die, for each [observer's seat][ending].
_NEVER_ASKED = -1
_SIGHT = np.full((len(Seat), len(Ending)), PLAYED_UNSEEN)
_SIGHT[Seat.SB, Ending.BB_FOLDED] = _SIGHT[Seat.BB, Ending.SB_FOLDED] = FOLDED
_SIGHT[Seat.SB, Ending.SB_FOLDED] = _NEVER_ASKED

# What playing each [die] adds to the chance of each [sight], starting from always folding.
_EFFECT = np.column_stack([np.ones(len(DICE)), np.eye(len(DICE)), -np.ones(len(DICE))]) / len(DICE)
_ALWAYS_FOLDS = np.eye(SIGHTS)[FOLDED]


class Decisions(NamedTuple):
    """The opponent's decisions in some hands. A hand that the observer folded first has none."""

    hand: Integers  # its place among those hands
    seat: Integers
    bet: Integers  # less 3
    sight: Integers

    def tally(self, weights: Floats | None = None) -> Floats:
        cell = np.ravel_multi_index((self.seat, self.bet, self.sight), SHAPE)
        return np.bincount(cell, weights, math.prod(SHAPE)).reshape(SHAPE).astype(np.float64)


def decisions_in(hands: Observations) -> Decisions:
    sight = _SIGHT[hands.seat, hands.ending] + hands.opponent_die
    (asked,) = (sight != _NEVER_ASKED).nonzero()
    return Decisions(asked, 1 - hands.seat[asked], hands.bet[asked] - BETS.start, sight[asked])


def read(hands: Observations) -> tuple[Decisions, Floats]:
    """The decisions in these hands, and their tally. Neither may be changed."""
    if len(hands) == 1:
        shown = hands.seat, hands.bet, hands.ending, hands.opponent_die
        return _read_one(*(column.item() for column in shown))
    decisions = decisions_in(hands)
    return decisions, decisions.tally()


@cache  # A live table gives its bot one hand at a time, and there are only 256.
def _read_one(seat: int, bet: int, ending: int, opponent_die: int) -> tuple[Decisions, Floats]:
    columns = np.array([[seat], [bet], [0], [ending], [opponent_die], [0]])
    decisions = decisions_in(Observations(*columns))
    return decisions, decisions.tally()


def tally(hands: Observations) -> Floats:
    """Count the opponent's decisions in these hands."""
    return decisions_in(hands).tally()


def sight_chances(plays: Floats) -> Floats:
    """How likely each [..., sight] is from a player with these [..., die] probabilities.

    Whether a played die gets shown is the observer's choice. That factor is the same for every
    guess about the player, so it is left out.
    """
    return np.asarray(plays @ _EFFECT + _ALWAYS_FOLDS)


def share_out(counts: Floats, plays: Floats) -> tuple[Floats, Floats]:
    """How often each [..., die] was played, and how often folded.

    A decision with an unseen die is shared among the dice that `plays` says would make it.
    """
    width = plays.sum(axis=-1, keepdims=True)
    played = counts[..., SHOWN] + plays * (counts[..., PLAYED_UNSEEN, None] / width)
    folded = (1 - plays) * (counts[..., FOLDED, None] / (len(DICE) - width))
    return played, folded


def crowd_of(styles: Floats, weights: Floats) -> Crowd:
    """`styles` is [style][...][die - 1]."""
    styles = styles.clip(SLIP, 1 - SLIP)
    return Crowd(styles, sight_chances(styles), weights)
