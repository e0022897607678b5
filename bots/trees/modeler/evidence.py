"""What the modeler's sights say about its opponent's strategy.

A card that was not shown may have been any, so a sight stands for up to three endings.
"""

import numpy as np

from game.trees import Strategy
from game.trees.tree import Floats, Tree


def sight_chances(tree: Tree, plan: Floats) -> Floats:
    """How likely an opponent's plan makes each sight, but for a factor from our own moves."""
    return np.bincount(tree.sight.ravel(), _ending_chances(tree, plan).ravel()).astype(np.float64)


def likely_moves(counts: Floats, belief: Strategy) -> Floats:
    """How often the opponent probably made each move, given these counts of sights."""
    tree, plan = belief.tree, belief.plan()
    endings = _ending_chances(tree, plan) * (counts / sight_chances(tree, plan)).take(tree.sight)
    by_move = np.bincount(tree.last_move[::-1].ravel(), endings.ravel(), tree.legal.size)
    moves = by_move.astype(np.float64).reshape(tree.legal.shape)
    # Whoever made a move also made the one that led there.
    for level in tree.levels[:0:-1]:
        np.add.at(moves.ravel(), tree.previous[level], moves[level].sum(axis=1))
    return moves


def _ending_chances(tree: Tree, plan: Floats) -> Floats:
    """[our seat][ending]"""
    return np.asarray(tree.deal_chance * plan.take(tree.last_move[::-1]))
