"""Whether the opponent plays differently for a few hands after something has happened to them.

A *mood* is a window (see `events`) and a shift: somebody who is two faces looser plays a 3 as they
would otherwise play a 5. For each trigger, Bayes' rule weighs all such moods against having none.

Axis names: h is a hand, t a trigger, w a window, s a shift, and d a die.
"""

import numpy as np

from bots.dice.modeler.events import WINDOWS, Trigger
from bots.dice.modeler.evidence import Decisions, sight_chances
from game.dice import DICE, Strategy
from game.dice.strategy import Floats

SHIFTS = np.array([0, -2, -1, 1, 2])
CALM, MOODY = 0, slice(1, None)

# The chance that a stranger has a mood for any one trigger.
PREVALENCE = 0.25
# Being caught usually makes people careful, and the rest make them loose.
USUAL_DIRECTION = {Trigger.BIG_LOSS: 1, Trigger.BIG_WIN: 1, Trigger.CAUGHT: -1, Trigger.BORED: 1}
UNUSUAL_WEIGHT = 0.15
# The chance, at each decision, that the opponent's moods have changed, so that none is ruled out.
CHANGE_RATE = 0.0001


def _prior() -> Floats:
    is_usual = np.outer([USUAL_DIRECTION[trigger] for trigger in Trigger], SHIFTS[MOODY]) > 0
    by_shift = np.where(is_usual, 1, UNUSUAL_WEIGHT)[:, None]
    weights = by_shift.repeat(WINDOWS, axis=1)
    return np.asarray(PREVALENCE * weights / weights.sum(axis=(1, 2), keepdims=True))


def _lenses() -> Floats:
    """`plays @ lens` is the same play, shifted: [s][d][d]. Nobody is scared out of a 6."""
    felt = np.add.outer(SHIFTS, range(len(DICE))).clip(0, len(DICE) - 1)
    felt[:, -1] = len(DICE) - 1
    return np.asarray(np.eye(len(DICE))[felt].swapaxes(1, 2))


_PRIOR, _LENSES = _prior(), _lenses()


class Moods:
    def __init__(self) -> None:
        self.weights = _PRIOR
        """The chance of each mood, [t][w][s]. The rest of a trigger's chance is that of none."""

    def shift(self, calm: Strategy, windows: Floats) -> Strategy:
        """What somebody who otherwise plays `calm` probably does while these [t][w] are open."""
        moody = windows.ravel() @ self.weights.reshape(windows.size, -1)
        return np.asarray(calm @ (_LENSES.T @ _with_calm(moody)).T)

    def update(self, decisions: Decisions, windows: Floats, calm: Strategy) -> Floats:
        """Learn from decisions made in these [h][t][w]. Returns the chance that each was calm."""
        windows = windows.transpose(1, 2, 0)
        count = len(decisions.sight)
        shifted = calm[decisions.seat, decisions.bet] @ _LENSES
        fit = sight_chances(shifted)[:, np.arange(count), decisions.sight].T  # [h][s]
        by_trigger = windows.swapaxes(1, 2) @ self.weights
        total = by_trigger.sum(axis=0)
        # A mood gets credit only for what the other triggers' moods do not explain.
        without = np.vecdot(_with_calm(total - by_trigger), fit)
        self._reweigh(windows @ np.log(fit[:, MOODY] / without[..., None]), count)
        chances = _with_calm(total) * fit
        return np.asarray(chances[:, CALM] / chances.sum(axis=1))

    def _reweigh(self, log_gains: Floats, decisions: int) -> None:
        """`log_gains` is how much better each mood fits than none does."""
        best = log_gains.max(axis=(1, 2), keepdims=True, initial=0)
        none = (1 - self.weights.sum(axis=(1, 2), keepdims=True)) * np.exp(-best)
        weights = self.weights * np.exp(log_gains - best)
        weights /= weights.sum(axis=(1, 2), keepdims=True) + none
        self.weights = weights + (1 - (1 - CHANGE_RATE) ** decisions) * (_PRIOR - weights)


def _with_calm(moody: Floats) -> Floats:
    """Put the chance of no shift before those of [..., s]. Moods that overlap share the hand."""
    total: Floats = moody.sum(axis=-1, keepdims=True)
    chances: Floats = np.concatenate([np.maximum(1 - total, 0), moody], axis=-1)
    return chances / np.maximum(total, 1)
