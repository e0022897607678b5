import re

import numpy as np
import pytest

import bots
from benchmarks.false_alarms import is_told_of_a_habit
from benchmarks.learning import usual_opponents
from bots.dice.base import FixedBot
from bots.dice.modeler.habit_tells import SIZES
from bots.dice.modeler.read import Reader, read
from game.dice import Ending, Seat, equilibrium
from game.dice.match import play_batches


class Simulated(FixedBot):
    def __init__(self, rule):
        self.rule = rule
        super().__init__()

    def chance(self, seat, bet, die):
        return self.rule(seat, bet, die)


def after(rule, hands=120, seed=1, name="modeler"):
    bot = bots.create(name)
    seen = [batch.seen_by(0) for batch in play_batches(bot, Simulated(rule), hands, seed, 1)]
    return bot, seen


def said(bot):
    return " ".join(tell.sentence for tell in read(bot).tells)


def scared_of_large_bets(seat, bet, die):
    return die >= 4 and (seat is Seat.SB or bet <= 10)


@pytest.mark.parametrize("hands", [0, 1, 8])
def test_it_is_too_early_to_say_after_a_few_hands(hands):
    assert read(after(scared_of_large_bets, hands)[0]).headline == "Too early to say."


def test_it_usually_counts_the_folds_to_large_bets_and_says_that_it_bluffs_there():
    noticed = 0
    for seed in range(8):
        bot, seen = after(scared_of_large_bets, hands=200, seed=seed)
        folds = sum(h.bet[0] > 10 and h.ending[0] == Ending.BB_FOLDED for h in seen[::2])
        sentence = f"You folded to {folds} of {folds} bets above 10, so it now bluffs there."
        noticed += sentence in said(bot)
    assert noticed >= 6


def test_it_tells_a_calling_station_its_habit_and_does_not_bluff():
    bot, _ = after(lambda seat, bet, die: seat is Seat.BB or die >= 4)
    assert re.search(r"You called (\d+) of \1 bets,", said(bot))
    assert "bluffs" not in said(bot)
    assert read(bot).headline.startswith("It has noticed")


def test_it_points_to_the_low_dice_that_a_bluffer_showed():
    bot, _ = after(lambda seat, bet, die: die in (1, 2, 6) if seat is Seat.SB else die >= 5)
    assert re.search(r"a low die .* in \d+ of .* so it now calls with weaker dice", said(bot))


def test_it_does_not_claim_to_exploit_with_an_empty_bank():
    bot, seen = after(lambda seat, bet, die: True)
    bot.bank.chips = -100
    for hand in seen[:2]:
        bot.observe(hand)
    assert "hardly changed its play" in said(bot)
    assert " now " not in said(bot)


def test_it_finds_no_habit_in_long_equilibrium_play():
    bot = bots.create("modeler")
    for _ in play_batches(bot, bots.create("equilibrium"), 5_000, seed=1):
        pass
    assert read(bot).headline == "It has found no clear habit in your play."


def test_a_balanced_player_is_seldom_told_of_a_habit():
    assert sum(map(is_told_of_a_habit, range(30))) <= 3


@pytest.mark.parametrize("seed", range(4))
def test_somebody_who_bets_every_hand_is_told_so_once(seed):
    bot, _ = after(lambda seat, bet, die: seat is Seat.SB or die >= 5, hands=70, seed=seed)
    about_betting = [
        t.sentence for t in read(bot).tells if t.sentence.startswith(("You bet", "You sh"))
    ]
    assert about_betting == ["You bet 35 of 35 hands, so it now calls with weaker dice."]


def test_no_two_sentences_tell_one_habit():
    for table in usual_opponents().values():
        bot, _ = after(lambda s, bet, die, t=table: t[s, bet - 3, die - 1], hands=150)
        tells = read(bot).tells
        assert len(read(bot).remarks) == len(tells)
        assert sum(tell.sentence.startswith("You called") for tell in tells) <= 1
        assert sum(tell.sentence.startswith("You folded") for tell in tells) <= 1


def test_changes_that_cancel_out_are_not_called_no_change():
    bot, _ = after(lambda seat, bet, die: True)
    both_ways = equilibrium().copy()
    both_ways[:, ::2, 2], both_ways[:, 1::2, 5] = 1, 0
    bot.answer = lambda windows: both_ways
    assert "fine-tunes its answer" in said(bot)
    assert "hardly" not in said(bot)


@pytest.mark.parametrize("name", ["modeler", "counter"])
def test_every_claim_of_a_bluff_is_borne_out_by_the_strategy(name):
    claims = 0
    for table in usual_opponents().values():
        bot, _ = after(lambda s, bet, die, t=table: t[s, bet - 3, die - 1], hands=60, name=name)
        for tell in read(bot).tells:
            if "now bluffs" in tell.sentence:
                sizes = [rows for size, rows in SIZES.items() if size in tell.sentence]
                bets = sizes[0] if sizes else slice(None)
                assert np.sum((bot.strategy() - equilibrium())[Seat.SB, bets, :3]) > 0
                claims += 1
    assert claims


def test_only_the_learning_bots_have_a_read():
    readers = {name for name in bots.available() if isinstance(bots.create(name), Reader)}
    assert readers == {"counter", "modeler"}
