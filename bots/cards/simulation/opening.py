"""Which hands may enter a pot that nobody has raised: the fewer, the earlier the seat."""

from collections.abc import Mapping

import numpy as np

from bots.cards.simulation.habits import RAISES, Facing, Habits, Spot
from bots.cards.simulation.starting import top_fraction
from game.cards import View
from game.cards.formats import SMALL_BLIND

# The best fraction of hands to play, by the number of careful players still to act.
_BEHIND = (0, 1, 2, 3, 5, 9)
_PLAYED = (1, 0.8, 0.45, 0.3, 0.2, 0.12)
# Someone who folds this often to the blind, and looks at their cards, is fully careful.
_CAREFUL_FOLDS = 0.4


def is_too_weak_to_open(view: View, habits: Mapping[int, Habits], looseness: float) -> bool:
    """Such a hand is folded without a simulation. A bring-in is cheap enough to deserve one."""
    decisions = view.decisions()
    if view.street or view.choices.to_call < SMALL_BLIND:
        return False
    if any(event.kind in RAISES for event in decisions):
        return False
    waiting = set(view.opponents) - {event.seat for event in decisions}
    behind = sum(_care(habits[seat]) for seat in waiting)
    played = looseness * float(np.interp(behind, _BEHIND, _PLAYED))
    return top_fraction(view.format, view.cards) > played


def _care(habits: Habits) -> float:
    folds = habits.rates(Spot(True, Facing.FORCED_BET)).folds
    return habits.selectivity * min(folds / _CAREFUL_FOLDS, 1)
