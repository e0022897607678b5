"""Ways to estimate the chance of beating each hole that an opponent may hold."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bots.cards.cornell.groups import GROUP_OF_HAND, GROUP_OF_HOLE, match_ups
from game.cards import FORMATS, Cards, category, evaluate, hand_strengths
from game.cards.deck import DECK
from game.cards.equity import possible_holes, search, unseen_cards
from game.cards.evaluator import Floats
from game.cards.starting_hands import HOLES, starting_hand

_HOLDEM = FORMATS["limit-holdem"]
# The same cards often come up again: after a raise, or in the other half of a deal.
_ESTIMATES_KEPT = 64


class Chances(NamedTuple):
    holes: NDArray[np.intp]  # rows of HOLES
    of_winning: Floats  # by hole; a tie counts half

    def against(self, group_weights: Floats) -> float:
        """The chance of beating one opponent, given how likely each group's hands are."""
        weights = group_weights[GROUP_OF_HOLE[self.holes]]
        return float((self.of_winning * weights).sum() / weights.sum())


# From the hole cards and the board.
Estimator: TypeAlias = Callable[[Cards, Cards], Chances]


def by_group(hole: Cards, board: Cards) -> Chances:
    """Before the flop, a hand is as good as its group."""
    against_groups = match_ups()[GROUP_OF_HAND[starting_hand(hole)]]
    holes = possible_holes(hole)
    return Chances(holes, against_groups[GROUP_OF_HOLE[holes]])


@lru_cache(_ESTIMATES_KEPT)
def by_search(hole: Cards, board: Cards, look_ahead: int = 2) -> Chances:
    outlook = search(hole, board, look_ahead)
    return Chances(outlook.holes, outlook.shares)


@lru_cache(_ESTIMATES_KEPT)
def count_outs(hole: Cards, board: Cards) -> Chances:
    """Win if ahead now, or else if an out comes. The opponent's hand is taken not to improve.

    chance = lead + (1 - lead) * P(at least one out among the cards to come)
    """
    holes = possible_holes(hole + board)
    (theirs,) = hand_strengths(_HOLDEM, HOLES[holes], board)
    lead = (1 + np.sign(evaluate(hole + board) - theirs)) / 2
    misses = np.ones(len(holes))
    if to_come := _HOLDEM.board_size - len(board):
        unseen = len(DECK) - len(hole + board)
        outs = (_improvements(hole, board)[:, np.newaxis] > theirs).sum(axis=0)
        for dealt in range(to_come):
            misses *= 1 - outs / (unseen - dealt)
    return Chances(holes, lead + (1 - lead) * (1 - misses))


def _improvements(hole: Cards, board: Cards) -> NDArray[np.int32]:
    """Our strength after each card that lifts our category more than it lifts the board's."""
    cards = unseen_cards(hole + board)[:, np.newaxis]
    (ours,) = hand_strengths(_HOLDEM, cards, hole + board)
    (shared,) = hand_strengths(_HOLDEM, cards, board)
    our_gain = category(ours) - category(evaluate(hole + board))
    shared_gain = category(shared) - category(evaluate(board))
    return ours[our_gain > shared_gain]
