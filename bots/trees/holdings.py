"""How good a card is. In every round of both games it is the worst, the middle or the best."""

from enum import IntEnum

from game.trees.rules import RANK_NAMES, RANKS, strength


class Holding(IntEnum):
    WEAK = 0
    MIDDLE = 1
    STRONG = 2


def holding(card: str, board: str) -> Holding:
    """A jack, queen or king. With a board: the lower unpaired card, the higher one, or a pair."""
    return Holding(sum(strength(card, board) > strength(other, board) for other in RANKS))


def in_words(card: str, board: str) -> str:
    if not board:
        return f"a {RANK_NAMES[card]}"
    return ("the lower unpaired card", "the higher unpaired card", "a pair")[holding(card, board)]
