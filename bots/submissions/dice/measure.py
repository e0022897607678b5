"""Watch a match: how each player really plays, and how the result builds up."""

from collections.abc import Iterable, Iterator

import numpy as np

from bots.dice.base import DiceBot
from game.dice import BETS, DICE, Observations, Seat, Strategy
from game.dice.luck import LARGEST_SWING, LuckAdjuster
from game.dice.match import Answers, Batch, Player, play_batches
from game.dice.strategy import SHAPE, Floats, Integers
from game.statistics import (
    PARTS,
    Estimate,
    Tally,
    allowing_for_drift,
    allowing_for_unseen,
    estimate,
)
from game.tournament.records import Curve, checkpoints

# NumPy calls cost more than small batches do, so the bookkeeping waits for this many hands.
_HANDS_PER_COUNT = 8192
# Early on there is most to find out about the players, so it waits only until the match has
# grown by this share.
_GROWTH_PER_COUNT = 0.25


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
    """What `a` wins per hand without luck, and its running mean after 100, 200, 500... hands."""
    # An even length gives every part both seats equally often.
    part = hands // (2 * PARTS) * 2
    part_ends = [part * number for number in range(1, PARTS + 1)]
    batches = play_batches(a, b, hands, seed, max_batch)
    result, won_after = _without_luck(batches, {*checkpoints(hands), *part_ends})

    result = allowing_for_unseen(result, hands, LARGEST_SWING)
    if part and (a.learns or b.learns):
        won_by_part = np.diff([won_after[end] for end in part_ends], prepend=0)
        result = allowing_for_drift(result, won_by_part / part)
    return result, tuple((played, won_after[played] / played) for played in checkpoints(hands))


def _without_luck(batches: Iterable[Batch], stops: set[int]) -> tuple[Estimate, dict[int, float]]:
    """The first player's adjusted result, and its total after each number of hands in `stops`."""
    ahead = sorted(stops)
    won_after = {}
    sb_adjuster, bb_adjuster = LuckAdjuster(), LuckAdjuster()
    as_sb = as_bb = Tally()
    for stretch in _stretches(batches):
        sb_won = sb_adjuster.adjust(Answers.joined([batch.answers[0] for batch in stretch]))
        bb_won = -bb_adjuster.adjust(Answers.joined([batch.answers[1] for batch in stretch]))
        while ahead and ahead[0] <= stretch[-1].end:
            played = ahead.pop(0)
            # It is the small blind in the first hand, and in every second one after that.
            sb_total = as_sb.total + sb_won[: (played + 1) // 2 - as_sb.count].sum()
            bb_total = as_bb.total + bb_won[: played // 2 - as_bb.count].sum()
            won_after[played] = float(sb_total + bb_total)
        as_sb += Tally.of(sb_won)
        as_bb += Tally.of(bb_won)
    return estimate(as_sb, as_bb), won_after


def _stretches(batches: Iterable[Batch]) -> Iterator[list[Batch]]:
    """The batches in groups that are counted together."""
    stretch: list[Batch] = []
    for batch in batches:
        stretch.append(batch)
        start = stretch[0].start
        if batch.end - start >= min(start * _GROWTH_PER_COUNT, _HANDS_PER_COUNT):
            yield stretch
            stretch = []
    if stretch:
        yield stretch
