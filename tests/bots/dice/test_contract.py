"""What every registered dice bot must do."""

import re

import numpy as np
import pytest

import bots
from bots.base import Difficulty
from game.dice import BETS, DICE, Observations, Seat, play_match

pytestmark = pytest.mark.parametrize("name", bots.available("dice"))


def after_a_match(name, seed=1):
    bot = bots.create(name, seed=seed)
    play_match(bot, bots.create("random"), 150, seed=2)
    return bot


def test_it_introduces_itself(name):
    bot = bots.create(name)
    assert re.fullmatch(r"[a-z]+(-[a-z]+)*", bot.name)
    assert bot.difficulty in Difficulty
    assert re.fullmatch(r"[A-Z].{10,100}[.?]", bot.description)


def test_its_strategy_is_a_table_of_probabilities(name):
    for bot in bots.create(name), after_a_match(name):
        assert bot.strategy().shape == (2, 16, 6)
        assert np.all((bot.strategy() >= 0) & (bot.strategy() <= 1))


def test_it_plays_the_strategy_that_it_states(name):
    bot = after_a_match(name)
    stated = bot.strategy().copy()
    bet, die = np.repeat(BETS, 6), np.tile(DICE, 16)
    for seat in Seat:
        assert np.array_equal(bot.probabilities(seat, bet, die), stated[seat].ravel())


def test_the_same_seed_and_hands_give_the_same_bot(name):
    assert np.array_equal(after_a_match(name).strategy(), after_a_match(name).strategy())


def test_instances_share_no_memory(name):
    fresh = bots.create(name, seed=1).strategy().copy()
    after_a_match(name)
    assert np.array_equal(bots.create(name, seed=1).strategy(), fresh)


def test_an_empty_batch_changes_nothing(name):
    bot = after_a_match(name)
    before = bot.strategy().copy()
    bot.observe(Observations([], [], [], [], [], []))
    assert np.allclose(bot.strategy(), before)


def test_it_says_truthfully_whether_it_learns(name):
    bot = bots.create(name, seed=1)
    before = bot.strategy().copy()
    for seat in [0, 1] * 10:
        bot.observe(Observations([seat], [9], die=[1], ending=[2], opponent_die=[2], payoff=[-9]))
    assert bot.learns == (not np.array_equal(bot.strategy(), before))
