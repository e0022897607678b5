import numpy as np
import pytest

from game.dice import Ending, Observations, Seat, play_match, settle, value
from game.dice.match import play_batches
from game.dice.strategy import look_up
from tests.game.dice.reference import random_strategy


class Recorder:
    """Plays a table, and keeps what it was asked and told."""

    def __init__(self, table, learns=True):
        self.table, self.learns, self.asked, self.batches = table, learns, 0, []

    def probabilities(self, seat, bet, die):
        self.asked += len(bet)
        return look_up(self.table, seat, bet, die)

    def observe(self, hands):
        self.batches.append(hands)

    def column(self, name):
        return np.concatenate([getattr(hands, name) for hands in self.batches])


@pytest.fixture(scope="module")
def players():
    a, b = Recorder(random_strategy(1).round()), Recorder(random_strategy(2).round())
    play_match(a, b, 3001, seed=1, max_batch=7)
    return a, b


@pytest.mark.parametrize("seed", range(4))
def test_a_long_match_lands_on_the_exact_value(seed):
    a, b = random_strategy(seed), random_strategy(seed + 10)
    result = play_match(Recorder(a, False), Recorder(b, False), 1_000_000, seed)
    assert result.ci95 < 0.02
    assert result.mean == pytest.approx(value(a, b), abs=2 * result.ci95)


def test_every_hand_follows_the_one_hand_rules(players):
    a, b = players
    names = ("seat", "bet", "die", "ending", "payoff")
    for seat, bet, die, ending, payoff, other_die in zip(
        *map(a.column, names), b.column("die"), strict=True
    ):
        own, other = a.table[seat, bet - 3, die - 1], b.table[1 - seat, bet - 3, other_die - 1]
        if seat == Seat.SB:
            outcome = settle(bet, die, other_die, own, other)
        else:
            outcome = settle(bet, other_die, die, other, own)
        assert (ending, payoff) == (outcome.ending, outcome.payoff(seat))
    assert np.array_equal(a.column("payoff"), -b.column("payoff"))


def test_seats_alternate_across_batches(players):
    assert np.array_equal(players[0].column("seat"), np.arange(3001) % 2)


def test_a_die_is_shown_only_at_a_showdown(players):
    a, b = players
    shown = np.where(a.column("ending") == Ending.SHOWDOWN, b.column("die"), 0)
    assert np.array_equal(a.column("opponent_die"), shown)


def test_a_player_is_asked_only_for_real_decisions(players):
    a = players[0]
    skipped = (a.column("seat") == Seat.BB) & (a.column("ending") == Ending.SB_FOLDED)
    assert a.asked == 3001 - skipped.sum()


def test_batches_grow_with_the_hands_played_up_to_the_limit(players):
    played = 0
    for hands in players[0].batches[:-1]:
        assert len(hands) == min(max(played // 100, 1), 7)
        played += len(hands)


def test_every_deal_is_about_equally_likely():
    fixed = Recorder(random_strategy(1), learns=False)
    deals = []
    for batch in play_batches(fixed, fixed, 576_000, seed=1):
        a, b = batch.seen_by(0), batch.seen_by(1)
        sb_die, bb_die = np.where(a.seat == Seat.SB, [a.die, b.die], [b.die, a.die])
        deals.append(a.bet * 100 + sb_die * 10 + bb_die)
    counts = np.unique(np.concatenate(deals), return_counts=True)[1]
    assert len(counts) == 576
    assert 850 < counts.min() < counts.max() < 1150


def test_the_interval_covers_the_exact_value_about_95_times_in_100():
    a, b = Recorder(random_strategy(1), False), Recorder(random_strategy(2), False)
    results = [play_match(a, b, 2000, seed) for seed in range(400)]
    exact = value(a.table, b.table)
    assert 0.92 < np.mean([result.low < exact < result.high for result in results]) < 0.98


def test_observations_of_unequal_length_are_refused():
    with pytest.raises(ValueError, match="payoff"):
        Observations([0], [3], [1], [0], [0], payoff=[-1, -1])
