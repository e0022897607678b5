"""What opponents keep in five-card draw: the usual rule of thumb, for many hands at once."""

import numpy as np
from numpy.typing import NDArray

from game.cards import Category, category, evaluate
from game.cards.evaluator import CardArray


def usually_kept(hands: CardArray) -> NDArray[np.bool_]:
    """[hand][card]: the cards that `bots.cards.drawing.usual_discards` leaves in each hand."""
    ranks, suits = np.divmod(hands.T, 4)  # [card][hand]
    higher = (ranks[:, np.newaxis] > ranks).sum(axis=0)
    ascending = np.sort(ranks, axis=0)
    choices = [
        np.broadcast_to(category(evaluate(hands)) >= Category.STRAIGHT, ranks.shape),
        (ranks[:, np.newaxis] == ranks).sum(axis=0) > 1,
        (suits[:, np.newaxis] == suits).sum(axis=0) == 4,
        (ascending[3] - ascending[0] == 3) & (higher > 0),
        (ascending[4] - ascending[1] == 3) & (higher < 4),
    ]
    return np.asarray(np.select([kept.any(axis=0) for kept in choices], choices, higher < 2).T)
