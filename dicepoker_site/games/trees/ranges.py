"""What a player can work out about the other card, given the opponent's strategy.

Lists go by rank: jack, queen, king. Nothing here looks at the card that was really dealt.
"""

import math

from game.trees import Strategy
from game.trees.hand import View
from game.trees.rules import ACTIONS, NEXT_ROUND, RAISE, RANKS, Betting


def holds(opponent: Strategy, view: View) -> list[float]:
    """Bayes' rule: the copies of a card that are left, times its chance to play them this way.

    All are 0 if the opponent would never have played this way.
    """
    left = [view.game.copies - (view.card + view.board).count(card) for card in RANKS]
    weights = [n * _chance(opponent, card, view) for card, n in zip(RANKS, left, strict=True)]
    return [weight / (sum(weights) or 1) for weight in weights]


def folds(opponent: Strategy, view: View) -> list[float]:
    """Its chance to fold each card if we bet or raise now. Empty if we may not."""
    if RAISE not in view.betting.legal:
        return []
    return [opponent[f"{card}{view.board}:{view.history}{RAISE}"][0] for card in RANKS]


def _chance(opponent: Strategy, card: str, view: View) -> float:
    betting, chances = Betting(view.game), []
    for action in view.history.replace(NEXT_ROUND, ""):
        if betting.seat != view.seat:
            board = view.board if betting.round else ""
            chances.append(opponent[f"{card}{board}:{betting.history}"][ACTIONS.index(action)])
        betting = betting.after(action)
    return math.prod(chances)
