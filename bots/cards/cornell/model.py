"""What an opponent's play before the flop says about their cards.

Someone who raises a fifth of the time is taken to raise with the best fifth of their hands, and
to fold the worst. The model reads actions alone, so showing it betrays nobody's cards.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bots.cards.cornell.groups import GROUP_OF_HAND, GROUP_SIZES
from game.cards import Kind, View
from game.cards.evaluator import Floats

# The weight of a hand that does not fit, as nobody plays strictly by the groups.
_SURPRISE = 0.05
# Each group's place among all holes, from 0 (the best) to 1.
_GROUP_ENDS = GROUP_SIZES.cumsum()
_GROUP_STARTS = _GROUP_ENDS - GROUP_SIZES


class _Situation(NamedTuple):
    seat: int
    earlier: tuple[Kind, ...]  # this seat's own decisions in the hand
    is_free: bool
    is_raised: bool

    @property
    def options(self) -> tuple[Kind, ...]:
        """The strongest first."""
        return (Kind.RAISE, Kind.CHECK) if self.is_free else (Kind.RAISE, Kind.CALL, Kind.FOLD)


class PreflopModel:
    def __init__(self) -> None:
        self._counts: defaultdict[_Situation, Counter[Kind]] = defaultdict(Counter)

    def observe(self, view: View) -> None:
        for situation, choice in _preflop_choices(view):
            self._counts[situation][choice] += 1

    def group_weights(self, view: View, seat: int) -> Floats:
        """How well each group fits this seat's play in this hand: 1 for the best fit."""
        start, width = 0.0, 1.0
        for situation, choice in _preflop_choices(view):
            if situation.seat == seat and choice in situation.options:
                stronger, share = self._frequencies(situation, choice)
                start, width = start + width * stronger, width * share
        overlap = np.minimum(start + width, _GROUP_ENDS) - np.maximum(start, _GROUP_STARTS)
        fit = overlap / GROUP_SIZES
        weights: Floats = np.maximum(fit / fit.max(), _SURPRISE)
        return weights

    def hand_weights(self, view: View, seat: int) -> dict[str, float]:
        """The same, for each of the 169 starting hands such as "AKs"."""
        weights = self.group_weights(view, seat)
        return {hand: float(weights[group]) for hand, group in GROUP_OF_HAND.items()}

    def _frequencies(self, situation: _Situation, choice: Kind) -> tuple[float, float]:
        """How often they choose something stronger, and this. Every count starts at one."""
        seen = self._counts.get(situation, Counter())
        counts = [1 + seen[option] for option in situation.options]
        place = situation.options.index(choice)
        return sum(counts[:place]) / sum(counts), counts[place] / sum(counts)


def _preflop_choices(view: View) -> Iterator[tuple[_Situation, Kind]]:
    earlier: defaultdict[int, tuple[Kind, ...]] = defaultdict(tuple)
    is_raised = False
    for event in view.decisions(street=0):
        yield _Situation(event.seat, earlier[event.seat], not event.to_call, is_raised), event.kind
        earlier[event.seat] += (event.kind,)
        is_raised |= event.kind is Kind.RAISE
