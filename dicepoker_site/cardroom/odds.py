"""Practice help. It starts from the person's view, so it knows no card that they do not."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dicepoker_site.charts import heat_class
from game.cards import View, pot_shares
from game.cards.deck import DECK, RANKS
from game.cards.starting_hands import starting_hand
from game.cards.table import starting_stacks

# Enough for about ± 2 points, 19 times in 20.
SIMULATED_DEALS = 2500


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
    return Odds(share_of_pot(view), to_call, pot, len(view.opponents))


def share_of_pot(view: View) -> float:
    """The mean share at showdown if nobody folds or draws, and every unseen card is random."""
    format = view.format
    hands = [view.cards, *(view.seats[seat].up for seat in view.opponents)]
    wanted = [*((hand, format.hole_size) for hand in hands), (view.board, format.board_size)]
    unseen = np.array(sorted(set(DECK) - view.seen))
    # A fixed seed: asking twice gives one answer.
    decks = np.random.default_rng(0).permuted(np.tile(unseen, (SIMULATED_DEALS, 1)), axis=1)
    completed = []  # [hand][deal][card], with the board last
    for known, size in wanted:
        dealt, decks = np.hsplit(decks, [size - len(known)])
        completed.append(np.hstack([np.tile(np.array(known, int), (SIMULATED_DEALS, 1)), dealt]))
    *holes, board = completed
    return float(pot_shares(format, np.stack(holes, axis=1), board)[:, 0].mean())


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
