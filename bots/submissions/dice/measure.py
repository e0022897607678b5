"""Watch a match: how each player really plays, and how the result builds up."""

import numpy as np

from bots.dice.base import DiceBot
from game.dice import BETS, DICE, Observations, Seat, Strategy
from game.dice.match import Batch, Player, play_batches
from game.dice.strategy import SHAPE, Floats, Integers
from game.statistics import Estimate, Tally, estimate
from game.tournament.records import Curve, checkpoints

# NumPy calls cost more than small batches do, so the bookkeeping waits for this many hands.
_HANDS_PER_COUNT = 8192


class Measured:
    """Stands in for a player, and averages its answers in each situation."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.learns = player.learns
        self._known = player.strategy() if isinstance(player, DiceBot) and not self.learns else None
        self._decisions = np.zeros(SHAPE)
        self._played_on = np.zeros(SHAPE)
        self._uncounted: list[list[tuple[Integers, Integers, Floats]]] = [[] for _ in Seat]
        self._waiting = 0

    def probabilities(self, seat: Seat, bet: Integers, die: Integers) -> Floats:
        chances = self.player.probabilities(seat, bet, die)
        if self._known is None:
            self._uncounted[seat].append((bet, die, chances))
            self._waiting += len(bet)
            if self._waiting >= _HANDS_PER_COUNT:
                self._count()
        return chances

    def observe(self, hands: Observations) -> None:
        self.player.observe(hands)

    def strategy(self) -> Strategy:
        """Its average play so far: NaN in the situations that never came up."""
        if self._known is not None:
            return self._known
        self._count()
        average: Floats = self._played_on / np.where(self._decisions, self._decisions, np.nan)
        return average.round(6)

    def _count(self) -> None:
        cells = len(BETS) * len(DICE)
        for seat, answers in enumerate(self._uncounted):
            if answers:
                bet, die, chances = map(np.concatenate, zip(*answers, strict=True))
                cell = (bet - BETS.start) * len(DICE) + die - DICE.start
                self._decisions[seat] += np.bincount(cell, None, cells).reshape(SHAPE[1:])
                self._played_on[seat] += np.bincount(cell, chances, cells).reshape(SHAPE[1:])
                answers.clear()
        self._waiting = 0


def play_with_curve(
    a: Player, b: Player, hands: int, seed: int, max_batch: int
) -> tuple[Estimate, Curve]:
    """What `a` wins a hand, and its running mean after 100, 200, 500, 1,000... hands."""
    ahead = checkpoints(hands)
    curve = []
    as_sb = as_bb = Tally()
    uncounted: list[Batch] = []
    for batch in play_batches(a, b, hands, seed, max_batch):
        uncounted.append(batch)
        end = batch.start + len(batch)
        if end >= min(ahead[0], uncounted[0].start + _HANDS_PER_COUNT):
            as_sb += Tally.of(np.concatenate([each.sb_payoffs(0) for each in uncounted]))
            as_bb += Tally.of(-np.concatenate([each.sb_payoffs(1) for each in uncounted]))
            uncounted.clear()
        while ahead and ahead[0] <= end:
            played = ahead.pop(0)
            won_later = int(batch.seen_by(0).payoff[played - batch.start :].sum())
            curve.append((played, (as_sb.total + as_bb.total - won_later) / played))
    return estimate(as_sb, as_bb), tuple(curve)
