"""Short, seeded versions of the trials in benchmarks/modeler.py."""

import tracemalloc
from dataclasses import astuple, replace

import numpy as np
import pytest

import bots
from benchmarks import learning
from benchmarks.odd_opponents import jumpy_opponents, odd_opponents
from bots.dice.modeler.bank import TERMS
from game.dice import Ending, Observations, Seat, exploitability
from game.dice.match import play_batches


def hands_against(name, hands):
    bot = bots.create("modeler")
    return bot, [batch.seen_by(0) for batch in play_batches(bot, bots.create(name), hands, 1, 1)]


@pytest.mark.parametrize(("hands", "seeds", "target"), [(50, 4, 0.55), (200, 2, 0.72)])
def test_it_captures_most_of_the_gap_within_one_match(hands, seeds, target):
    assert learning.captured("modeler", learning.usual_opponents(), hands, seeds).mean > target


def test_it_learns_opponents_that_follow_no_sensible_rule():
    odd = odd_opponents().values()
    results = [learning.earnings("modeler", learning.fixed(table), 200, seed=1) for table in odd]
    assert learning.share(np.array(results)) > 0.58


def test_it_learns_an_opponent_whose_cutoff_jumps_from_bet_to_bet():
    plan = learning.fixed(jumpy_opponents()["round bets"])
    results = [learning.earnings("modeler", plan, 1_000, seed) for seed in range(2)]
    assert learning.share(np.array(results)) > 0.6


def test_it_learns_jumpy_opponents_within_200_hands():
    assert learning.captured("modeler", jumpy_opponents(), 200, seeds=5).mean > 0.5


def test_one_seat_teaches_it_about_the_other():
    bot, (_, hands) = bots.create("modeler"), hands_against("aggressive", 40)
    before = bot.belief()[Seat.BB].mean()
    for hand in hands[1::2]:
        bot.observe(hand)
    assert not bot.counts()[Seat.BB].any()
    assert bot.belief()[Seat.BB].mean() > before + 0.15


def test_counts_take_over_where_no_style_fits():
    plan = learning.fixed(odd_opponents()["even bets"])
    results = learning.earnings("modeler", plan, 20_000, seed=1, max_batch=256)
    assert learning.share(results[-1000:]) > 0.97


def test_a_mind_reader_wins_little_more_than_the_stake():
    results = learning.earnings("modeler", learning.mind_reader, 1_500, seed=1)
    assert results[:, 0].sum() > -3 * TERMS.stake


def test_a_trap_does_not_pay():
    assert learning.earnings("modeler", learning.trap(), 2_000, seed=1)[:, 0].mean() > 0.40


def test_it_follows_an_opponent_who_keeps_changing():
    results = learning.earnings("modeler", learning.chameleon(1, 3_000), 3_000, seed=1)
    assert learning.share(results) > 0.55


def test_it_is_never_more_exploitable_than_its_bank_allows():
    bot = bots.create("modeler")
    for _ in play_batches(bot, bots.create("rock"), 200, seed=1):
        assert exploitability(bot.strategy()) <= max(bot.bank.chips, 0) / 60 + 1e-8
        assert bot.bank.chips <= TERMS.cap


def test_replaying_the_hands_rebuilds_the_same_mind():
    bot, hands = hands_against("bluffer", 61)
    again = bots.create("modeler")
    for hand in hands:
        again.observe(hand)
    assert np.array_equal(again.strategy(), bot.strategy())
    assert np.array_equal(again.belief(), bot.belief())


def test_its_mind_does_not_depend_on_dice_that_it_kept_hidden():
    bot, hands = hands_against("rock", 60)
    other = bots.create("modeler")
    for hand in hands:
        other.observe(hand if hand.ending == Ending.SHOWDOWN else replace(hand, die=7 - hand.die))
    assert np.array_equal(other.strategy(), bot.strategy())


def test_it_survives_no_hands_and_a_huge_batch():
    bot, hands = hands_against("aggressive", 20)
    columns = np.concatenate([astuple(hand) for hand in hands], axis=1)
    bot.observe(Observations(*columns[:, :0]))
    for _ in range(2):
        bot.observe(Observations(*np.tile(columns, 10_000)))
    assert np.isfinite(bot.belief()).all()
    assert np.isfinite(bot.bank.chips)


def test_instances_share_the_crowd_of_styles():
    bots.create("modeler")
    tracemalloc.start()
    kept = [bots.create("modeler") for _ in range(10)]
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used / len(kept) < 60_000
