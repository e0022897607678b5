"""A crowd of made-up ways to play.

A style ties many situations together, so one bluff says something about all of them. It is made
of log-odds for three *choices*: to bet, to stay in when facing a bet, and then to raise.

Axis names: k is a style, s a situation, h a holding and c a choice.
"""

from functools import cache

import numpy as np

from bots.modeling.crowd import SLIP, Crowd
from bots.trees.holdings import Holding, holding
from bots.trees.modeler.evidence import sight_chances
from game.trees import Strategy, equilibrium
from game.trees.rules import SEATS, TreeGame
from game.trees.tree import Floats, tree_of

STYLES = 600
CHOICES = BETS, STAYS, RAISES = range(3)
# [h][c]: most people are bolder with better cards.
COMMON_SENSE = np.array([[-1.2, -1.8, -1.5], [-0.6, 0.5, -1.5], [1.4, 3.5, 0.7]])
# How many styles start from common sense, from the equilibrium, and from nothing.
SHARES = 0.6, 0.2, 0.2
# How far a style strays from there, in log-odds.
STRAYING = 1.0, 0.6, 1.6


@cache
def styles(game: TreeGame) -> Crowd:
    """Each is given by its plan, since the mean of plans is the plan of a mixed crowd."""
    tree, rng = tree_of(game), np.random.default_rng(0)
    held = np.array([holding(view.card, view.board) for view in tree.views])
    starts = np.array([COMMON_SENSE[held], _log_odds(equilibrium(game)), 0 * COMMON_SENSE[held]])
    kind = rng.choice(len(SHARES), STYLES, p=SHARES)
    log_odds = starts[kind] + np.take(STRAYING, kind)[:, None, None] * _quirks(game, rng)
    plans = np.array([_strategy(game, each).plan() for each in log_odds])
    seen = np.array([sight_chances(tree, plan) for plan in plans])
    return Crowd(plans, seen, np.ones(STYLES))


def _quirks(game: TreeGame, rng: np.random.Generator) -> Floats:
    """[k][s][c]. Most of a quirk holds everywhere, and less of it in one round or one seat."""
    views = tree_of(game).views
    held = [holding(view.card, view.board) for view in views]
    rounds, seats = [view.betting.round for view in views], [view.seat for view in views]

    def normal(spread: float, *shape: int) -> Floats:
        return rng.normal(0, spread, (STYLES, *shape, len(CHOICES)))

    return (
        normal(0.9, 1)
        + normal(1.2, len(Holding))[:, held]
        + normal(0.5, len(game.bets), len(Holding))[:, rounds, held]
        + normal(0.5, len(SEATS), len(Holding))[:, seats, held]
    )


def _log_odds(strategy: Strategy) -> Floats:
    fold, call, raise_ = strategy.chances.clip(2 * SLIP, None).T
    return np.log([raise_ / call, (call + raise_) / fold, raise_ / call]).T


def _strategy(game: TreeGame, log_odds: Floats) -> Strategy:
    bets, stays, raises = (1 / (1 + np.exp(-log_odds))).clip(SLIP, 1 - SLIP).T
    can_fold, _, can_raise = tree_of(game).legal.T
    stays, raises = np.where(can_fold, stays, 1), np.where(can_fold, raises, bets) * can_raise
    return Strategy(game, np.column_stack([1 - stays, stays * (1 - raises), stays * raises]))
