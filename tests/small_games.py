"""For Kuhn and Leduc: reference values, random strategies, and every hand by recursion."""

import json
from pathlib import Path

import numpy as np
import pytest

from game.trees import KUHN, LEDUC, Strategy
from game.trees.hand import Hand
from game.trees.rules import ACTIONS
from game.trees.tree import tree_of

REFERENCE = json.loads((Path(__file__).parent / "data" / "small-games.json").read_text())
both_games = pytest.mark.parametrize("game", [KUHN, LEDUC], ids=lambda game: game.name)


def any_strategy(game, seed):
    """With an odd seed, it never takes about a third of the actions."""
    rng, shape = np.random.default_rng(seed), tree_of(game).legal.shape
    taken = rng.random(shape) > seed % 2 / 3
    return Strategy.in_proportion(game, rng.exponential(size=shape) * taken)


def every_hand(game, first, second):
    """(chance, finished hand, its turns as (view, action)), without the tree's arrays."""

    def walk(hand, chance, turns):
        if hand.betting.is_over:
            yield chance, hand, turns
            return
        view = hand.seen_by(hand.betting.seat)
        chances = (first, second)[view.seat][view.situation]
        for action, how_often in zip(ACTIONS, chances, strict=True):
            if how_often:
                yield from walk(hand.after(action), chance * how_often, [*turns, (view, action)])

    for cards in game.deals:
        yield from walk(Hand(game, cards), 1 / len(game.deals), [])
