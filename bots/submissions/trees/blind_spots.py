"""What `check` tells the author of a Kuhn or Leduc entry that ignores its card."""

import numpy as np

from bots.strategy_tables import BlindSpot, Floats
from game.trees import Strategy
from game.trees.rules import ACTIONS, SEATS, TreeGame
from game.trees.values import frequencies

_CARD = BlindSpot(
    1,
    "It seems to ignore its card: it plays a jack as it plays a king.",
    'Look for a test like turn.cards == "K", which is never true, since turn.cards is a tuple. '
    'Write turn.cards[0] == "K", with a capital letter.',
    "The rows for J, Q and K are the same.",
)
BLIND_SPOTS = (_CARD,)


def answer_rates(game: TreeGame, own: Floats, opponent: Floats) -> Floats:
    """How often per hand it gives each answer: [betting and board][card][action]."""
    mine, theirs = (
        Strategy(game, np.nan_to_num(each).reshape(-1, len(ACTIONS))) for each in (own, opponent)
    )
    asked = frequencies(mine, theirs) / len(SEATS)
    return np.asarray(asked[:, None] * mine.chances).reshape(own.shape)
