"""What the two kinds of tell share: the words for a bot's answer to them."""

import numpy as np

from bots.modeling.read import Answer
from game.dice import Seat
from game.dice.strategy import Floats

LOW_DICE = slice(None, 3)
# A difference between strategies that is worth telling, as a share of all dice.
NOTICEABLE = 0.04
# Low dice played this much more often are bluffs, not just a wider range at the smallest bets.
BLUFFING = 0.15


CALLS_MORE = Answer("calls with weaker dice", "call with weaker dice")
FOLDS_MORE = Answer("folds more often", "fold more often")
BETS_LESS = Answer("bets less often", "bet less often")
BETS_MORE = Answer("bets more often", "bet more often")
BLUFFS = Answer("bluffs", "bluff")
BOTH_WAYS = Answer("fine-tunes its answer for each bet", "fine-tune my answer for each bet")


def answer_in(seat: Seat, change: Floats) -> Answer | None:
    """Words for a change to the bot's chances of [bet][die] in its `seat`, if it is noticeable."""
    looser = direction(change)
    if not looser:
        return BOTH_WAYS if direction(np.abs(change)) else None
    if seat is Seat.BB:
        return CALLS_MORE if looser > 0 else FOLDS_MORE
    if looser < 0:
        return BETS_LESS
    return BLUFFS if change[:, LOW_DICE].mean() > BLUFFING else BETS_MORE


def punishes(answer: Answer | None, too_loose: bool) -> bool:
    """Betting more can punish either fault: good dice get called, or fair ones win the blind."""
    fitting = (CALLS_MORE, BETS_LESS) if too_loose else (FOLDS_MORE, BLUFFS)
    return answer in (*fitting, BETS_MORE)


def direction(differences: Floats) -> int:
    """1 or -1 if these probabilities are noticeably higher or lower on average, or else 0."""
    mean = float(differences.mean())
    return (mean > NOTICEABLE) - (mean < -NOTICEABLE)
