"""Every figure that the guide states is worked out here, without the product's mathematics."""

import re
from fractions import Fraction

import pytest

import bots
from dicepoker_site.games.dice.guide.lessons import BOT, FIRST_SEAT, LESSONS
from dicepoker_site.play import table
from dicepoker_site.play.models import Match
from tests import exact
from tests.site.helpers import play

BETS_WITH, CALLS_WITH = [0, 0, 0, 0, 1, 1], [0, 0, 0, 0, 0, 1]


def values_in(number):
    seat, rolls = (FIRST_SEAT + number - 1) % 2, LESSONS[number - 1].rolls
    return exact.values(seat, rolls.bet, rolls.die, BETS_WITH if seat else CALLS_WITH)


def test_the_bot_has_the_habits_that_the_guide_names():
    assert bots.create(BOT).strategy().tolist() == [[BETS_WITH] * 16, [CALLS_WITH] * 16]


def test_the_advice_is_the_best_choice():
    should_play = [played > folded for folded, played in map(values_in, range(1, 7))]
    assert should_play == [True, False, True, True, False, True]


def test_the_stated_averages_and_prices_are_exact():
    assert values_in(5) == (-2, -8)
    assert "loses 8 on average" in LESSONS[4].if_played
    assert values_in(6) == (-1, 1)
    assert "wins 1 on average" in LESSONS[5].if_played
    for lesson, share, words in (2, Fraction(1, 6), "1 time in 6"), (4, Fraction(7, 16), "44%"):
        assert LESSONS[lesson].rolls.bet * (2 * share - 1) == -2  # a call that equals a fold
        assert words in LESSONS[lesson].advice


@pytest.mark.parametrize(
    ("plays", "chips"), [(True, [5, -18, 0, 2, -16, 2]), (False, [-2, -1, -2, -1, -2, -1])]
)
def test_the_hands_end_as_the_replies_say(client, player, plays, chips):
    client.post("/guide/")
    assert play(Match.objects.get(), lambda hand: plays).results == chips


def test_a_second_click_goes_on_and_a_finished_guide_starts_anew(client, player):
    address = client.post("/guide/").url
    play(Match.objects.get(), decisions=2)
    assert "3 of 6: The price of a call" in client.post("/guide/", follow=True).text
    table.leave(Match.objects.get())
    assert client.post("/guide/").url != address


def test_a_folded_hand_keeps_the_bots_die_off_the_page(client, player):
    address = client.post("/guide/").url
    play(Match.objects.get(), lambda hand: False, decisions=1)
    assert set(re.findall(r'data-face="(\w+)"', client.get(address).text)) == {"6", "1", "hidden"}
