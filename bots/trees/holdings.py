"""How good a card is. In every round of both games it is the worst, the middle or the best."""

from enum import IntEnum

from game.trees.rules import RANKS, strength


class Holding(IntEnum):
    WEAK = 0
    MIDDLE = 1
    STRONG = 2


def holding(card: str, board: str) -> Holding:
    """A jack, queen or king. With a board: the lower unpaired card, the higher one, or a pair."""
    return Holding(sum(strength(card, board) > strength(other, board) for other in RANKS))
