"""Watch a match: how each player really plays, and how the result builds up."""

import numpy as np

from bots.trees.base import FixedBot
from game.statistics import Estimate, Tally, estimate
from game.tournament.records import Curve, checkpoints
from game.trees.match import Player, play_batches
from game.trees.rules import ACTIONS, CALL, RANKS, SEATS, TreeGame
from game.trees.tree import Floats, Integers, tree_of

# Tournaments store a strategy as [betting and board][own card][action].
STORED = (-1, len(RANKS), len(ACTIONS))
# One decision in a hundred is noise, or a learner's first hands.
_RARELY = 0.01
_CALLS = [action == CALL for action in ACTIONS]


class Measured:
    """Stands in for a player, and averages its answers in each situation."""

    def __init__(self, game: TreeGame, player: Player) -> None:
        self.player = player
        self.learns = player.learns
        self._tree = tree_of(game)
        self._known = player.strategy() if isinstance(player, FixedBot) else None
        self._totals = np.zeros(self._tree.legal.shape)

    def chances(self, situations: Integers) -> Floats:
        chances = self.player.chances(situations)
        if self._known is None:
            for action, column in enumerate(chances.T):
                self._totals[:, action] += np.bincount(situations, column, len(self._totals))
        return chances

    def observe(self, sights: Integers) -> None:
        self.player.observe(sights)

    def strategy(self) -> Floats:
        """Its average play so far: NaN where the cards or the opponent never let it play."""
        if self._known is not None:
            return self._known.chances.reshape(STORED)
        decisions = self._totals.sum(axis=1, keepdims=True)
        average = self._totals / np.where(decisions, decisions, np.nan)
        return self._with_calls_where_it_never_goes(average).round(6).reshape(STORED)

    def _with_calls_where_it_never_goes(self, chances: Floats) -> Floats:
        """A player who never bets is never raised. What it would do then makes no difference."""
        reach = np.ones(len(chances))
        for level in self._tree.levels[1:]:
            previous = self._tree.previous[level]
            reach[level] = reach[previous // len(ACTIONS)] * chances.take(previous)
            chances[level[np.isnan(chances[level, 0]) & (reach[level] < _RARELY)]] = _CALLS
        return chances


def play_with_curve(
    game: TreeGame, a: Player, b: Player, hands: int, seed: int, max_batch: int
) -> tuple[Estimate, Curve]:
    """What `a` wins a hand, and its running mean after 100, 200, 500, 1,000... hands."""
    ahead = checkpoints(hands)
    curve = []
    by_seat = [Tally(), Tally()]
    played = 0
    for batch in play_batches(game, a, b, hands, seed, max_batch):
        payoffs, won_before = batch.payoffs, sum(tally.total for tally in by_seat)
        while ahead and ahead[0] <= played + len(batch):
            count = ahead.pop(0)
            curve.append((count, (won_before + int(payoffs[: count - played].sum())) / count))
        for seat in SEATS:
            by_seat[seat] += Tally.of(payoffs[batch.seats == seat])
        played += len(batch)
    return estimate(*by_seat), tuple(curve)
