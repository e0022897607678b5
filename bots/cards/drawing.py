"""A rule of thumb for five-card draw."""

import numpy as np
from numpy.typing import NDArray

from game.cards import Cards, Category, category, evaluate
from game.cards.evaluator import CardArray


def usual_discards(hand: Cards) -> Cards:
    (kept,) = usually_kept(np.array([hand]))
    return tuple(card for card, is_kept in zip(hand, kept, strict=True) if not is_kept)


def usually_kept(hands: CardArray) -> NDArray[np.bool_]:
    """[hand][card]: a straight or better, matching ranks, a four-card draw, or else the top two."""
    ranks, suits = np.divmod(hands.T, 4)  # [card][hand]
    higher = (ranks[:, np.newaxis] > ranks).sum(axis=0)  # how many cards outrank each
    ascending = np.sort(ranks, axis=0)
    choices = [
        np.broadcast_to(category(evaluate(hands)) >= Category.STRAIGHT, ranks.shape),
        (ranks[:, np.newaxis] == ranks).sum(axis=0) > 1,
        (suits[:, np.newaxis] == suits).sum(axis=0) == 4,
        (ascending[3] - ascending[0] == 3) & (higher > 0),
        (ascending[4] - ascending[1] == 3) & (higher < 4),
    ]
    return np.asarray(np.select([kept.any(axis=0) for kept in choices], choices, higher < 2).T)
