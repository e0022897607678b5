"""What a player can work out about the other card, given the opponent's strategy.

Lists go by rank: jack, queen, king. Nothing here looks at the card that was really dealt.
"""

import math

from game.trees.hand import View
from game.trees.rules import ACTIONS, RAISE, RANKS
from game.trees.strategy import Strategy


def card_weights(opponent: Strategy, view: View) -> list[float]:
    """The copies of each card that are left, times the opponent's chance to play it this way."""
    left = [view.game.copies - (view.card + view.board).count(card) for card in RANKS]
    return [n * _chance(opponent, card, view) for card, n in zip(RANKS, left, strict=True)]


def holds(opponent: Strategy, view: View) -> list[float]:
    """Its chance to hold each card, by Bayes' rule. All are 0 if it would never play this way."""
    weights = card_weights(opponent, view)
    return [weight / (sum(weights) or 1) for weight in weights]


def folds(opponent: Strategy, view: View) -> list[float]:
    """Its chance to fold each card if we bet or raise now. Empty if we may not."""
    if RAISE not in view.betting.legal:
        return []
    return [opponent[f"{card}{view.board}:{view.history}{RAISE}"][0] for card in RANKS]


def _chance(opponent: Strategy, card: str, view: View) -> float:
    chances = []
    for betting, action in view.betting.moves():
        if betting.seat != view.seat:
            board = view.board if betting.round else ""
            chances.append(opponent[f"{card}{board}:{betting.history}"][ACTIONS.index(action)])
    return math.prod(chances)
