"""Two players, many hands: the rules applied to whole arrays of deals at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Protocol

import numpy as np

from game.batches import DEFAULT_MAX_BATCH, batch_sizes
from game.dice.observations import UNSEEN, Observations
from game.dice.rules import BETS, DICE, Ending, Seat, settle
from game.dice.strategy import Floats, Integers
from game.statistics import Estimate, Tally, estimate

# Every deal, and its outcome under the one-hand rules for [deal][number of players who play on].
_DEALS = list(product(BETS, DICE, DICE))
_BET, _SB_DIE, _BB_DIE = np.array(_DEALS, dtype=np.int64).T.copy()
_SB_PAYOFF = np.array(
    [[settle(*deal, ending > 0, ending > 1).sb_payoff for ending in Ending] for deal in _DEALS],
    dtype=np.int64,
)


def _views(seat: Seat) -> Integers:
    """What `seat` may know of each outcome: the columns of `Observations`, [column][outcome]."""
    die, other, sign = (_SB_DIE, _BB_DIE, 1) if seat is Seat.SB else (_BB_DIE, _SB_DIE, -1)
    deal, ending = np.divmod(np.arange(_SB_PAYOFF.size), len(Ending))
    shown = np.where(ending == Ending.SHOWDOWN, other[deal], UNSEEN)
    payoff = sign * _SB_PAYOFF.ravel()
    return np.array([np.full_like(deal, seat), _BET[deal], die[deal], ending, shown, payoff])


_VIEWS = np.hstack([_views(seat) for seat in Seat])


class Player(Protocol):
    """What the engine needs from a bot or a submission."""

    @property
    def learns(self) -> bool:
        """Whether `observe` can change how it plays."""

    def probabilities(self, seat: Seat, bet: Integers, die: Integers) -> Floats:
        """P(bet) or P(call) for each of these real decisions."""

    def observe(self, hands: Observations) -> None: ...


@dataclass(frozen=True)
class Batch:
    """Consecutive hands. Player 0 is the small blind in the even ones, counting from `start`."""

    start: int
    outcomes: tuple[Integers, Integers]  # by small blind: indices into the tables above

    def __len__(self) -> int:
        return sum(map(len, self.outcomes))

    def sb_payoffs(self, small_blind: int) -> Integers:
        """What this player won in its hands as the small blind."""
        return _SB_PAYOFF.take(self.outcomes[small_blind])

    def seen_by(self, player: int) -> Observations:
        """The hands in their order, holding only what this player may know."""
        views = np.empty(len(self), dtype=np.int64)
        for small_blind, outcomes in enumerate(self.outcomes):
            seat = Seat.SB if small_blind == player else Seat.BB
            views[(small_blind - self.start) % 2 :: 2] = outcomes + seat * _SB_PAYOFF.size
        return Observations(*_VIEWS.take(views, axis=1))


def play_batches(
    a: Player, b: Player, hands: int, seed: int, max_batch: int = DEFAULT_MAX_BATCH
) -> Iterator[Batch]:
    """Deal and play `hands` hands, seats alternating. Learners observe after each batch."""
    dealer = np.random.default_rng(seed)
    learners = [(index, player) for index, player in enumerate((a, b)) if player.learns]
    for played, size in batch_sizes(hands, max_batch if learners else None):
        a_first = (size + 1 - played % 2) // 2
        batch = Batch(played, (_play(a, b, a_first, dealer), _play(b, a, size - a_first, dealer)))
        for index, learner in learners:
            learner.observe(batch.seen_by(index))
        yield batch


def play_match(
    a: Player, b: Player, hands: int, seed: int, max_batch: int = DEFAULT_MAX_BATCH
) -> Estimate:
    """What `a` wins from `b`, in chips a hand."""
    as_sb = as_bb = Tally()
    for batch in play_batches(a, b, hands, seed, max_batch):
        as_sb += Tally.of(batch.sb_payoffs(0))
        as_bb += Tally.of(-batch.sb_payoffs(1))
    return estimate(as_sb, as_bb)


def _play(sb: Player, bb: Player, count: int, dealer: np.random.Generator) -> Integers:
    """Each hand's outcome: its deal and its ending, as one number."""
    deal = dealer.integers(len(_DEALS), size=count)
    bet, sb_die, bb_die = _BET.take(deal), _SB_DIE.take(deal), _BB_DIE.take(deal)
    # Each player who plays on moves the ending one step: SB_FOLDED, BB_FOLDED, SHOWDOWN.
    bets = dealer.random(count) < sb.probabilities(Seat.SB, bet, sb_die)
    ending = bets.astype(np.int64)
    asked = bets.nonzero()[0]
    call_chance = bb.probabilities(Seat.BB, bet.take(asked), bb_die.take(asked))
    ending[asked] = 1 + (dealer.random(len(asked)) < call_chance)
    return deal * len(Ending) + ending
