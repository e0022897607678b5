"""Watch a match: how each player really plays, and how the result builds up."""

import numpy as np

from bots.submissions.trees.codec import IsolatedPlayer
from bots.submissions.trees.gaps import without_gaps
from bots.trees.base import FixedBot, TreeBot
from game.statistics import Estimate, Tally, estimate
from game.tournament.records import Curve, checkpoints
from game.trees.match import Player, play_batches
from game.trees.rules import ACTIONS, RANKS, SEATS, TreeGame
from game.trees.tree import Floats, Integers, tree_of

# Tournaments store a strategy as [betting and board][own card][action].
STORED = (-1, len(RANKS), len(ACTIONS))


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
        """Its average play so far. Where it never played, what it would do now, or else NaN."""
        if self._known is not None:
            return self._known.chances.reshape(STORED)
        decisions = self._totals.sum(axis=1, keepdims=True)
        average = self._totals / np.where(decisions, decisions, np.nan)
        if isinstance(self.player, TreeBot):
            average = np.where(decisions, average, self.player.strategy().chances)
        elif isinstance(self.player, IsolatedPlayer):
            average = without_gaps(self._tree.game, average, self.player)
        return average.round(6).reshape(STORED)


def play_with_curve(
    game: TreeGame, a: Player, b: Player, hands: int, seed: int, max_batch: int
) -> tuple[Estimate, Curve]:
    """What `a` wins per hand, and its running mean after 100, 200, 500, 1,000... hands."""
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
