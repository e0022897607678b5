"""Entering a pot that nobody has raised: the earlier the seat, the fewer hands."""

from collections.abc import Mapping

import numpy as np

from bots.cards.simulation.habits import RAISES, Facing, Habits, Spot
from bots.cards.simulation.starting import top_fraction
from game.cards import Kind, View

# The best fraction of hands to play, by the number of careful players still to act.
_BEHIND = (0, 1, 2, 3, 5, 9)
_PLAYED = (1, 0.8, 0.45, 0.3, 0.2, 0.12)
# A bring-in is cheap beside the antes, so more hands are worth a look.
_BRING_IN_LOOSENESS = 2
# Someone who folds this often to the blind, and looks at their cards, is fully careful.
_CAREFUL_FOLDS = 0.4
# With less care than this, a player will not give up the blinds, and a cheap flop is worth having.
_CARELESS = 0.5


def is_too_weak_to_open(view: View, habits: Mapping[int, Habits], looseness: float) -> bool:
    """Such a hand is folded without a simulation."""
    if not _is_unraised(view):
        return False
    waiting = set(view.opponents) - {event.seat for event in view.decisions()}
    behind = sum(_care(habits[seat]) for seat in waiting)
    played = looseness * float(np.interp(behind, _BEHIND, _PLAYED))
    if view.format.stud:
        played *= _BRING_IN_LOOSENESS
    return top_fraction(view.format, view.cards) > played


def is_raise_or_fold(view: View, habits: Mapping[int, Habits]) -> bool:
    """First into the pot with several careful players behind, calling a blind invites a raise."""
    return (
        _is_unraised(view)
        and view.choices.can_raise
        and not view.format.stud
        and all(event.kind is Kind.FOLD for event in view.decisions())
        and len(view.opponents) > 1
        and all(_care(habits[seat]) >= _CARELESS for seat in view.opponents)
    )


def _is_unraised(view: View) -> bool:
    must_pay = view.street == 0 and view.choices.can_fold
    return must_pay and not any(event.kind in RAISES for event in view.decisions())


def _care(habits: Habits) -> float:
    folds = habits.rates(Spot(True, Facing.FORCED_BET)).folds
    return habits.selectivity * min(folds / _CAREFUL_FOLDS, 1)
