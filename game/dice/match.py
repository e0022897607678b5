"""Two players, many hands: the rules applied to whole arrays of deals at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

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


class Answers(NamedTuple):
    """What the dealer knows of some hands with the same small blind, in their order."""

    deal: Integers  # a place in the flattened [bet - 3][SB's die - 1][BB's die - 1]
    bet_chance: Floats
    sb_bet: NDArray[np.bool_]
    call_chance: Floats  # this and the next only for the hands with a bet
    bb_called: NDArray[np.bool_]

    @classmethod
    def joined(cls, parts: Sequence["Answers"]) -> "Answers":
        return parts[0] if len(parts) == 1 else cls(*map(np.concatenate, zip(*parts, strict=True)))

    def outcomes(self) -> Integers:
        """Each hand's deal and ending, as one number: an index into the tables above."""
        # Each player who plays on moves the ending one step: SB_FOLDED, BB_FOLDED, SHOWDOWN.
        ending = self.sb_bet.astype(np.int64)
        ending[self.sb_bet.nonzero()[0]] = 1 + self.bb_called
        return self.deal * len(Ending) + ending


@dataclass(frozen=True)
class Batch:
    """Consecutive hands. Player 0 is the small blind in the even ones, counting from `start`."""

    start: int
    answers: tuple[Answers, Answers]  # by small blind

    def __len__(self) -> int:
        return len(self.answers[0].deal) + len(self.answers[1].deal)

    @property
    def end(self) -> int:
        return self.start + len(self)

    @cached_property
    def outcomes(self) -> tuple[Integers, Integers]:
        return self.answers[0].outcomes(), self.answers[1].outcomes()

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
    """What `a` wins from `b`, in chips per hand."""
    as_sb = as_bb = Tally()
    for batch in play_batches(a, b, hands, seed, max_batch):
        as_sb += Tally.of(batch.sb_payoffs(0))
        as_bb += Tally.of(-batch.sb_payoffs(1))
    return estimate(as_sb, as_bb)


def _play(sb: Player, bb: Player, count: int, dealer: np.random.Generator) -> Answers:
    deal = dealer.integers(len(_DEALS), size=count)
    bet, sb_die, bb_die = _BET.take(deal), _SB_DIE.take(deal), _BB_DIE.take(deal)
    bet_chance = sb.probabilities(Seat.SB, bet, sb_die)
    bets = dealer.random(count) < bet_chance
    asked = bets.nonzero()[0]
    call_chance = bb.probabilities(Seat.BB, bet.take(asked), bb_die.take(asked))
    return Answers(deal, bet_chance, bets, call_chance, dealer.random(len(asked)) < call_chance)
