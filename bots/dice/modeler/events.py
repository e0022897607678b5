"""What has lately happened to the opponent, as far as both players saw it.

A *window* opens when a trigger is pulled at some level, and stays open for some length.

Axis names: h is a hand, t a trigger, l a level, and w a window.
"""

from enum import IntEnum

import numpy as np

from game.dice import DICE, Ending, Observations, Seat
from game.dice.strategy import Floats, Integers


class Trigger(IntEnum):
    BIG_LOSS = 0
    BIG_WIN = 1
    CAUGHT = 2
    BORED = 3


# People differ in what it takes, so each trigger is watched at several levels.
LEVELS = np.array(
    [
        [3, 6, 8, 10, 13],  # chips lost in one hand
        [3, 6, 8, 10, 13],  # chips won in one hand
        [1, 2, 3, 4, 5],  # faces below a 6 of a die that was bet, called and beaten
        [2, 3, 4, 5, 6],  # folds in a row
    ]
)
LENGTHS = np.array([2, 3, 4, 5, 7, 10])  # in hands
WINDOWS = LEVELS.shape[1] * len(LENGTHS)
LONG_AGO = LENGTHS[-1]
NO_WINDOWS = np.zeros((len(Trigger), WINDOWS))


class Events:
    def __init__(self) -> None:
        self._ages = np.full(LEVELS.shape, LONG_AGO)  # hands since each [t][l] last happened
        self._folds = 0
        self.windows = NO_WINDOWS
        """1 for each [t][w] that is open for the next hand."""

    def record(self, hands: Observations) -> Floats:
        """Returns the windows that were open in each of these hands, [h][t][w]."""
        ages = np.empty((len(hands) + 1, *LEVELS.shape), dtype=np.int64)
        ages[0] = self._ages
        number = np.arange(len(ages))[:, None, None]
        # First the hand in which each last happened, then its distance from there.
        ages[1:] = np.where(self._sizes(hands)[..., None] >= LEVELS, -number[1:], LONG_AGO)
        ages = np.minimum.accumulate(ages) + number
        windows = _windows(ages)
        self._ages, self.windows = ages[-1].copy(), windows[-1].copy()
        return windows[:-1]

    def record_one(self, hand: Observations) -> Floats:
        """The same for a single hand, in a third of the time."""
        before = self.windows
        self._ages = (self._ages + 1) * (self._sizes(hand).T < LEVELS)
        self.windows = _windows(self._ages)
        return before[None]

    def _sizes(self, hands: Observations) -> Integers:
        """How strongly each hand pulled each trigger, [h][t]."""
        sizes = []
        columns = hands.seat, hands.ending, hands.opponent_die, hands.payoff
        for seat, ending, shown, we_won in zip(*(one.tolist() for one in columns), strict=True):
            is_showdown = ending == Ending.SHOWDOWN
            if we_won > 0 and not is_showdown:
                self._folds += 1
            elif (seat, ending) != (Seat.SB, Ending.SB_FOLDED):  # or they were never asked
                self._folds = 0
            is_caught = is_showdown and we_won > 0 and seat == Seat.BB
            sizes.append((we_won, -we_won, (DICE[-1] - shown) * is_caught, self._folds))
        return np.array(sizes).reshape(-1, len(Trigger))


def level_and_length(trigger: Trigger, window: int) -> tuple[int, int]:
    level, length = divmod(window, len(LENGTHS))
    return int(LEVELS[trigger, level]), int(LENGTHS[length])


def windows_after(trigger: Trigger, window: int) -> Floats:
    """The [t][w] that are open just after this window's event, if nothing else has happened."""
    ages = np.full(LEVELS.shape, LONG_AGO)
    ages[trigger, : window // len(LENGTHS) + 1] = 0
    return _windows(ages)


def _windows(ages: Integers) -> Floats:
    is_open = ages[..., None] < LENGTHS
    return is_open.reshape(*ages.shape[:-1], WINDOWS).astype(np.float64)
