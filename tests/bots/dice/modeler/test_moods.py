import re
from dataclasses import astuple

import numpy as np
import pytest

from benchmarks import learning
from benchmarks.moody_opponents import Mood, MoodFaker, MoodyPerson, StyleFaker, moody_person
from bots.dice.modeler import Modeler
from bots.dice.modeler.bank import TERMS
from bots.dice.modeler.events import NO_WINDOWS, WINDOWS, Events, Trigger, level_and_length
from bots.dice.modeler.read import read
from game.dice import Ending, Observations, Seat, tabulate


class Watched(Modeler):
    def __init__(self):
        super().__init__()
        self.seen = []

    def observe(self, hands):
        self.seen.append(hands)
        super().observe(hands)

    @property
    def history(self):
        return Observations(*np.concatenate([astuple(hands) for hands in self.seen], axis=1))


def after(person, hands, seed=1, max_batch=1):
    bot = Watched()
    learning.earnings_of(bot, person, hands, seed, max_batch)
    return bot


def tilter():
    return MoodyPerson(1, [Mood("big loss", level=6, faces=2, hands=4)])


def plain_window(history, trigger, level, length):
    """Whether the window is open in each hand, worked out the slow way."""
    pulled, folds = [], 0
    for seat, _, _, ending, shown, we_won in zip(*astuple(history), strict=True):
        they_folded = ending == (Ending.BB_FOLDED if seat == Seat.SB else Ending.SB_FOLDED)
        if (seat, ending) != (Seat.SB, Ending.SB_FOLDED):
            folds = folds + 1 if they_folded else 0
        their_bet_lost = seat == Seat.BB and ending == Ending.SHOWDOWN and we_won > 0
        pulled.append(
            {
                Trigger.BIG_LOSS: we_won >= level,
                Trigger.BIG_WIN: -we_won >= level,
                Trigger.CAUGHT: their_bet_lost and shown <= 6 - level,
                Trigger.BORED: folds >= level,
            }[trigger]
        )
    return [any(pulled[max(hand - length, 0) : hand]) for hand in range(len(history))]


def test_windows_match_a_plain_count_whether_hands_come_singly_or_together():
    bot, events = after(tilter(), 150), Events()
    singly = np.concatenate([events.record_one(hand) for hand in bot.seen])
    assert np.array_equal(singly, Events().record(bot.history))
    for trigger, window in np.ndindex(len(Trigger), WINDOWS):
        expected = plain_window(bot.history, trigger, *level_and_length(trigger, window))
        assert singly[:, trigger, window].tolist() == expected


def test_it_captures_most_of_the_gap_against_moody_people():
    early, late = learning.captured_from(Modeler, map(moody_person, range(12)), [300, 1_000])
    assert early.high > 0.55
    assert late.mean > 0.72


@pytest.mark.parametrize(
    ("mood", "words"),
    [
        (Mood("big loss", 6, 2, 4), "After losing a big pot"),
        (Mood("big win", 6, 2, 4), "After winning a big pot"),
        (Mood("caught", 5, -2, 7), "After being caught with a weak die"),
        (Mood("bored", 3, 2, 3), "After a run of folds"),
    ],
)
def test_it_names_the_mood_and_no_other(mood, words):
    tells = read(after(MoodyPerson(1, [mood]), 1_000)).tells
    [told] = [tell.sentence for tell in tells if tell.sentence.startswith("After")]
    assert told.startswith(words)


@pytest.mark.parametrize(("lowest", "switch", "hands"), [(6, 60, 100), (5, 100, 200)])
def test_loosening_up_for_good_is_not_told_as_a_mood(lowest, switch, hands):
    tight, loose = (tabulate(lambda seat, bet, die, at=at: die >= at) for at in (lowest, 2))
    told = 0
    for seed in range(10):
        bot = after(lambda hand, faced: tight if hand < switch else loose, hands, seed)
        told += any(tell.sentence.startswith("After") for tell in read(bot).tells)
    assert told <= 1


def test_the_counts_in_a_mood_sentence_are_true():
    bot = after(tilter(), 600)
    tell, history = read(bot).tells[0], bot.history
    played, asked, usual = map(int, re.findall(r"\d+", tell.sentence))
    length, level = map(int, re.findall(r"\d+", tell.yardstick))
    inside = np.array(plain_window(history, Trigger.BIG_LOSS, level, length))
    was_asked = (history.seat == Seat.BB) | (history.ending != Ending.SB_FOLDED)
    plays = was_asked & ((history.ending == Ending.SHOWDOWN) | (history.payoff < 0))
    # It may not have learned from the last two decisions yet.
    assert (played, asked) == pytest.approx((plays[inside].sum(), was_asked[inside].sum()), abs=2)
    assert usual == pytest.approx(100 * plays[~inside & was_asked].mean(), abs=1)


def test_it_calls_lighter_just_after_a_tilters_big_loss():
    bot = after(tilter(), 600)
    calm = bot.answer(NO_WINDOWS)
    bot.observe(Observations([Seat.BB], [15], [6], [Ending.SHOWDOWN], [5], [15]))
    assert bot.strategy()[Seat.BB].mean() > calm[Seat.BB].mean() + 0.1
    assert "a big pot. So for now I call with weaker dice." in read(bot).remarks["BIG_LOSS now"]


def test_in_batches_it_sees_no_mood_and_answers_the_average():
    bot = after(tilter(), 600)
    bot.observe(Observations(*np.tile([[Seat.BB], [15], [6], [Ending.SHOWDOWN], [5], [15]], 2)))
    assert np.array_equal(bot.strategy(), bot.answer(NO_WINDOWS))


def test_a_faked_mood_wins_no_more_than_a_faked_style():
    mood, style = (
        learning.earnings("modeler", faker(1, phase=500), 2_000, seed=1)
        for faker in (MoodFaker, StyleFaker)
    )
    assert learning.worst_run(mood) <= learning.worst_run(style) < TERMS.cap + 2 * TERMS.stake
    assert mood[:, 0].sum() > 0


def test_recalling_hands_teaches_it_nearly_what_playing_them_did():
    played, recalled = after(tilter(), 1_500), Modeler()
    recalled.recall(played.history)
    assert np.array_equal(recalled.counts(), played.counts())
    assert np.abs(recalled.calm.plays - played.calm.plays).mean() < 0.02
    assert read(recalled).tells[0].sentence.startswith("After losing a big pot")
    assert recalled.bank.chips == TERMS.stake
    assert not recalled.events.windows.any()


@pytest.mark.parametrize("hands", [0, 1])
def test_it_can_recall_a_match_in_which_the_opponent_never_acted(hands):
    bot = Modeler()
    bot.recall(Observations(*np.tile([[Seat.SB], [9], [1], [Ending.SB_FOLDED], [0], [-1]], hands)))
    assert bot.belief() == pytest.approx(Modeler().belief(), abs=0.05)
