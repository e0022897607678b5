"""What the opponent was seen to do, as counts: [opponent's seat][bet - 3][sight].

Nothing here depends on the observer's own die, so nothing built on it can give that die away.
"""

import math

import numpy as np

from game.dice import BETS, DICE, Ending, Observations, Seat
from game.dice.strategy import Floats

# A sight is one decision of the opponent's. Sights 1 to 6 are that die, played and shown.
PLAYED_UNSEEN = 0
SHOWN = slice(DICE.start, DICE.stop)
FOLDED = DICE.stop
SIGHTS = FOLDED + 1
SHAPE = (len(Seat), len(BETS), SIGHTS)

# The sight, before adding a shown die, for each [observer's seat][ending]. When the observer
# folds first the opponent is never asked, and the hand goes to one more column that is dropped.
_SIGHT = np.full((len(Seat), len(Ending)), PLAYED_UNSEEN)
_SIGHT[Seat.SB, Ending.BB_FOLDED] = _SIGHT[Seat.BB, Ending.SB_FOLDED] = FOLDED
_SIGHT[Seat.SB, Ending.SB_FOLDED] = SIGHTS
_TALLY_SHAPE = (len(Seat), len(BETS), SIGHTS + 1)

# What playing each [die] adds to the chance of each [sight], starting from always folding.
_EFFECT = np.column_stack([np.ones(len(DICE)), np.eye(len(DICE)), -np.ones(len(DICE))]) / len(DICE)
_ALWAYS_FOLDS = np.eye(SIGHTS)[FOLDED]


def tally(hands: Observations) -> Floats:
    """Count the opponent's decisions in these hands."""
    sight = _SIGHT[hands.seat, hands.ending] + hands.opponent_die
    cell = np.ravel_multi_index((1 - hands.seat, hands.bet - BETS.start, sight), _TALLY_SHAPE)
    counts = np.bincount(cell, minlength=math.prod(_TALLY_SHAPE)).reshape(_TALLY_SHAPE)
    return counts[..., :SIGHTS].astype(np.float64)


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
