"""One way to decide, and the nine bots that differ in its parts."""

from functools import partial
from math import prod
from typing import ClassVar

import numpy as np

from bots.base import Difficulty
from bots.cards.base import CardBot
from bots.cards.cornell.estimates import Estimator, by_group, by_search, count_outs
from bots.cards.cornell.groups import GROUPS
from bots.cards.cornell.model import PreflopModel
from game.cards import CALL, FOLD, Action, View, raise_to
from game.cards.evaluator import Floats

# The report's mix: with a good hand, raise four times in five and otherwise call.
_MIXED = 0.8
_ANY_HAND = np.ones(GROUPS)


class CornellBot(CardBot):
    """Estimates its chance to win, folds if the price is higher, and raises above one half."""

    formats = frozenset({"limit-holdem"})
    after_flop: ClassVar[Estimator]
    modeled_streets: ClassVar[int] = 0  # how many streets, from the first, use the model
    raise_rate: ClassVar[float] = 1

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.model = PreflopModel()

    def act(self, view: View) -> Action:
        legal, chance = view.choices, self.chance_to_win(view)
        if chance < view.price:
            return FOLD
        if chance > 0.5 and legal.can_raise and self.rng.random() < self.raise_rate:
            return raise_to(legal.min_raise_to)
        return CALL

    def observe(self, view: View) -> None:
        if self.modeled_streets:
            self.model.observe(view)

    def chance_to_win(self, view: View) -> float:
        """The product of the chances against each opponent."""
        estimate = type(self).after_flop if view.board else by_group
        chances = estimate(view.cards, view.board)
        return prod(chances.against(self._range(view, seat)) for seat in _rivals(view))

    def _range(self, view: View, seat: int) -> Floats:
        is_modeled = view.street < self.modeled_streets
        return self.model.group_weights(view, seat) if is_modeled else _ANY_HAND


def _rivals(view: View) -> list[int]:
    """The opponents with chips in the pot, since the price counts only their chips.

    Counting those yet to act as well would fold aces from the first seat of a six-handed table.
    """
    return [seat for seat in view.opponents if view.board or view.seats[seat].bet]


class PreflopProbabilistic(CornellBot):
    name = "preflop-probabilistic"
    title = "The Optimist"
    difficulty = Difficulty.EASY
    description = "Weighs its first two cards against the price, then bets whatever comes."

    def chance_to_win(self, view: View) -> float:
        return 1 if view.board else super().chance_to_win(view)


class Probabilistic(CornellBot):
    name = "probabilistic"
    title = "The Professor"
    difficulty = Difficulty.MEDIUM
    description = "Searches every hand you could hold and every card to come."
    after_flop = by_search


class LookAhead(CornellBot):
    name = "look-ahead"
    title = "The Lookout"
    difficulty = Difficulty.MEDIUM
    description = "Searches every hand you could hold, one card ahead."
    after_flop = partial(by_search, look_ahead=1)


class FastLookAhead(CornellBot):
    name = "fast-look-ahead"
    title = "The Sprinter"
    difficulty = Difficulty.MEDIUM
    description = "Counts the hands it beats now, and its outs against the rest."
    after_flop = count_outs


class FastLookAheadMixed(FastLookAhead):
    name = "fast-look-ahead-mixed"
    title = "The Sly Sprinter"
    description = "Counts its outs, and hides one good hand in five by only calling."
    raise_rate = _MIXED


class PreflopModeler(FastLookAhead):
    name = "preflop-modeler"
    title = "The Note Taker"
    description = "Learns how you play before the flop, and uses that before the flop."
    modeled_streets = 1


class PreflopModelerMixed(PreflopModeler):
    name = "preflop-modeler-mixed"
    title = "The Sly Note Taker"
    description = "Reads you before the flop, and hides one good hand in five by only calling."
    raise_rate = _MIXED


class FullModeler(FastLookAhead):
    name = "full-modeler"
    title = "The Detective"
    description = "Learns how you play before the flop, and uses that in every round."
    modeled_streets = 4


class FullModelerMixed(FullModeler):
    name = "full-modeler-mixed"
    title = "The Sly Detective"
    description = "Reads you in every round, and hides one good hand in five by only calling."
    raise_rate = _MIXED


BOTS = (
    PreflopProbabilistic,
    Probabilistic,
    LookAhead,
    FastLookAhead,
    FastLookAheadMixed,
    PreflopModeler,
    PreflopModelerMixed,
    FullModeler,
    FullModelerMixed,
)
