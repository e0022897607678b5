"""Simulated Kuhn and Leduc opponents, made in other ways than the modeler's own styles."""

import numpy as np

from bots.trees.simulated_people import STYLES
from game.trees import Strategy, equilibrium
from game.trees.rules import ACTIONS, RANKS, TreeGame
from game.trees.strategy import tabulate
from game.trees.tree import tree_of

EACH = 8


def field(game: TreeGame, seed: int) -> dict[str, list[Strategy]]:
    rng = np.random.default_rng(seed)
    return {
        "people": [tabulate(game, style.chances) for style in STYLES],
        "one leak": [_with_one_leak(game, rng) for _ in range(EACH)],
        "by rank": [_by_rank(game, rng) for _ in range(EACH)],
        "arbitrary": [_arbitrary(game, rng) for _ in range(EACH)],
    }


def _with_one_leak(game: TreeGame, rng: np.random.Generator) -> Strategy:
    """The equilibrium, but for too much of one action with one card."""
    card, action = rng.choice(list(RANKS)), rng.integers(len(ACTIONS))
    extra = np.zeros_like(equilibrium(game).chances)
    extra[[view.card == card for view in tree_of(game).views], action] = rng.uniform(0.5, 3)
    return Strategy.in_proportion(game, equilibrium(game).chances + extra)


def _by_rank(game: TreeGame, rng: np.random.Generator) -> Strategy:
    """One mix for each card, whatever the board or the betting."""
    mixes = dict(zip(RANKS, rng.dirichlet([0.7] * len(ACTIONS), len(RANKS)).tolist(), strict=True))
    return tabulate(game, lambda view: mixes[view.card])


def _arbitrary(game: TreeGame, rng: np.random.Generator) -> Strategy:
    """A mix of its own in every situation."""
    return Strategy.in_proportion(game, rng.exponential(size=tree_of(game).legal.shape))
