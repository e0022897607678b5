"""Practice help. It starts from the person's view, so it knows no card that they do not."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bots.cards.simulation.baseline import share_against_random
from bots.cards.simulation.deals import DEALS
from dicepoker_site.charts import heat_class
from game.cards import View
from game.cards.deck import RANKS
from game.cards.starting_hands import starting_hand
from game.cards.table import starting_stacks

# Enough for about ± 2 points, 19 times in 20.
SIMULATED_DEALS = 2400


@dataclass(frozen=True)
class Odds:
    share: float
    to_call: int
    pot: int  # what the person can win, with their call in it
    opponents: int

    @property
    def price(self) -> float:
        return self.to_call / self.pot

    @property
    def is_worth_a_call(self) -> bool:
        return self.share >= self.price


def odds_of(view: View) -> Odds:
    to_call = view.choices.to_call
    paid = [
        start - seat.stack for start, seat in zip(starting_stacks(view), view.seats, strict=True)
    ]
    # Chips beyond the person's own go to a side pot.
    pot = to_call + sum(min(chips, paid[view.seat] + to_call) for chips in paid)
    rng = np.random.default_rng(0)  # so that asking twice gives one answer
    share = fmean(share_against_random(rng, view) for _ in range(SIMULATED_DEALS // DEALS))
    return Odds(share, to_call, pot, len(view.opponents))


class Cell(NamedTuple):
    hand: str
    weight: float
    shade: str
    is_held: bool


def range_grid(weights: Mapping[str, float], view: View) -> list[list[Cell]]:
    """The usual 13 by 13 chart: pairs on the diagonal, and suited hands above it."""
    held, ranks = starting_hand(view.cards), RANKS[::-1]

    def cell(row: int, column: int) -> Cell:
        kind = "" if row == column else "s" if row < column else "o"
        hand = ranks[min(row, column)] + ranks[max(row, column)] + kind
        return Cell(hand, weights[hand], heat_class(weights[hand]), hand == held)

    return [[cell(row, column) for column in range(len(ranks))] for row in range(len(ranks))]
