"""What the opponent was seen to do, as counts: [opponent's seat][bet - 3][sight].

Nothing here depends on the observer's own die, so nothing built on it can give that die away.
"""

import numpy as np

from game.dice import BETS, DICE, Ending, Observations, Seat
from game.dice.strategy import Floats

# A sight is one decision of the opponent's. Sights 1 to 6 are that die, played and shown.
PLAYED_UNSEEN = 0
SHOWN = slice(DICE.start, DICE.stop)
FOLDED = DICE.stop
SIGHTS = FOLDED + 1
SHAPE = (len(Seat), len(BETS), SIGHTS)

_NOT_ASKED = SIGHTS
# The sight, before adding a shown die, for each [observer's seat][ending].
_SIGHT = np.zeros((len(Seat), len(Ending)), dtype=np.int64)
_SIGHT[Seat.SB, Ending.SB_FOLDED] = _NOT_ASKED
_SIGHT[Seat.SB, Ending.BB_FOLDED] = _SIGHT[Seat.BB, Ending.SB_FOLDED] = FOLDED


def tally(hands: Observations) -> Floats:
    """Count the opponent's decisions in these hands."""
    sight = _SIGHT[hands.seat, hands.ending] + hands.opponent_die
    shape = (len(Seat), len(BETS), SIGHTS + 1)
    cell = np.ravel_multi_index((1 - hands.seat, hands.bet - BETS.start, sight), shape)
    counts = np.bincount(cell, minlength=shape[0] * shape[1] * shape[2]).reshape(shape)
    return counts[..., :SIGHTS].astype(np.float64)


def sight_chances(plays: Floats) -> Floats:
    """How likely each [..., sight] is from a player with these [..., die] probabilities.

    Whether a played die gets shown is the observer's choice. That factor is the same for every
    guess about the player, so it is left out.
    """
    shown = plays / len(DICE)
    played = shown.sum(axis=-1, keepdims=True)
    return np.concatenate([played, shown, 1 - played], axis=-1)


def share_out(counts: Floats, plays: Floats) -> tuple[Floats, Floats]:
    """How often each [..., die] was played, and how often folded.

    A decision with an unseen die is shared among the dice that `plays` says would make it.
    """
    folds = 1 - plays
    per_play = counts[..., PLAYED_UNSEEN] / plays.sum(axis=-1)
    per_fold = counts[..., FOLDED] / folds.sum(axis=-1)
    return counts[..., SHOWN] + plays * per_play[..., None], folds * per_fold[..., None]
