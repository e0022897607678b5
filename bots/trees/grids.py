"""A Kuhn or Leduc strategy as a few small heat maps."""

from collections import defaultdict

import numpy as np

from bots.strategy_tables import Grid
from game.trees import Strategy
from game.trees.hand import View
from game.trees.rules import ACTIONS, FOLD, RAISE, RANKS

# By the actions so far in this round.
_MOMENTS = {
    "": "first to act",
    "c": "check",
    "r": "bet",
    "cr": "check, bet",
    "rr": "bet, raise",
    "crr": "check-raise",
}


def grids(strategy: Strategy) -> list[Grid]:
    """Two for each round: how often it bets, and how often it stays in when it may fold."""
    rounds = range(len(strategy.game.bets))
    return [_grid(strategy, each, action) for each in rounds for action in (RAISE, FOLD)]


def _grid(strategy: Strategy, round_: int, action: str) -> Grid:
    """The situations where `action` is legal.

    After the board, a cell averages the ways to get there, by how often it takes each.
    """
    cells = defaultdict(list)
    for number, view in sorted(enumerate(strategy.tree.views), key=lambda each: _order(each[1])):
        if view.betting.round == round_ and action in view.betting.legal:
            cards = f"{view.card} on {view.board}" if view.board else view.card
            cells[cards, view.betting.this_round].append(number)
    rows = list(dict.fromkeys(cards for cards, _ in cells))
    columns = [moment for moment in _MOMENTS if (rows[0], moment) in cells]
    plan = strategy.plan()
    totals = np.array([[plan[cells[row, each]].sum(axis=0) for each in columns] for row in rows])
    reach = totals.sum(axis=2)
    taken = totals[:, :, ACTIONS.index(action)] / np.where(reach, reach, np.nan)
    chances = 1 - taken if action == FOLD else taken
    axes = f"{'card on board' if round_ else 'card'} and betting so far"
    axes += "; ? is never reached" * (not reach.all())
    caption = _caption(strategy, round_, action)
    return Grid(caption, axes, rows, [_MOMENTS[each] for each in columns], chances)


def _order(view: View) -> tuple[int, int]:
    """Kings on top."""
    return -RANKS.index(view.card), -RANKS.find(view.board)


def _caption(strategy: Strategy, round_: int, action: str) -> str:
    game = strategy.game
    does = ("Calls" if action == FOLD else "Bets") + " or raises" * (game.most_bets > 1)
    return does + f" {('before', 'after')[round_]} the board card" * (len(game.bets) > 1)
