import random

import pytest

import bots
from dicepoker_site.play import storage
from dicepoker_site.play.models import Match, Record
from dicepoker_site.play.totals import Totals
from dicepoker_site.web.templatetags import figures
from game.dice import best_response
from tests import exact
from tests.site.helpers import csv_rows, following, play


def exact_accuracy(*matches):
    return exact.accuracy_of_stored(h.details for match in matches for h in match.finished_hands())


def best_against(bot):
    return following(best_response(bots.create(bot).strategy()))


@pytest.mark.parametrize("bot", bots.available())
def test_accuracy_agrees_with_an_exact_calculation(played, bot):
    coin = random.Random(bot)
    match = played(bot, lambda hand: coin.random() < hand.die / 6, decisions=25)
    assert 0 < match.accuracy < 100
    assert match.accuracy == pytest.approx(exact_accuracy(match))


def test_the_best_choices_make_100_the_worst_0_and_a_coin_about_50(played):
    best, coin = best_against("bluffer"), random.Random(1)
    assert played("bluffer", best).accuracy == pytest.approx(100)
    assert played("bluffer", lambda hand: not best(hand)).accuracy == pytest.approx(0)
    tossed = played("bluffer", lambda hand: coin.random() < 0.5, decisions=400)
    assert tossed.accuracy == pytest.approx(50, abs=8)


def test_with_nothing_at_stake_accuracy_is_100():
    assert Totals().accuracy == 100


def test_a_record_pools_the_stakes_of_its_matches(player):
    matches = [play(storage.start_ranked_match(player, "rock")).match for _ in range(2)]
    assert Record.objects.get().rating == pytest.approx(exact_accuracy(*matches))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("hands", [2, 3, 7, 10])
def test_flawless_play_breaks_even_with_the_equilibrium_wherever_it_stops(played, seat, hands):
    flawless = best_against("equilibrium")
    match = played("equilibrium", flawless, None, hand_limit=hands, starting_seat=seat)
    assert (match.hands, match.skill.mean) == (hands, pytest.approx(0, abs=1e-9))


def test_every_page_about_a_match_shows_the_same_accuracy(client, played):
    match = played()
    [row] = csv_rows(client.get("/matches.csv"))
    assert list(row)[-1] == "accuracy"
    assert float(row["accuracy"]) == pytest.approx(exact_accuracy(match), abs=0.051)
    for path in f"/matches/{match.pk}/", f"/matches/{match.pk}/review/", "/matches/", "/progress/":
        assert f">{exact_accuracy(match):.0f}<" in client.get(path).text


def test_accuracy_is_hidden_wherever_the_score_is(client, played):
    played(end=False, kind=Match.Kind.RANKED)
    [row] = csv_rows(client.get("/matches.csv"))
    assert row["accuracy"] == row["score"] == ""
    for path in "/", "/matches/", "/progress/":
        assert 'class="dial' not in client.get(path).text


@pytest.mark.parametrize(
    ("value", "shown"),
    [(100, "100"), (100 - 1e-12, "100"), (99.8, "99"), (86.5001, "87"), (-1e-12, "0")],
)
def test_only_flawless_play_is_shown_as_100(value, shown):
    assert figures.accuracy(value) == shown


@pytest.mark.parametrize(
    ("mean", "half_width", "words"),
    [
        (-0.83, 1.53, "lose 0.83 chips per hand, give or take 1.53"),
        (-0.001, 0, "break even"),
        (0.2, float("inf"), "win 0.20 chips per hand, though a few hands prove little"),
    ],
)
def test_the_score_is_told_in_words(mean, half_width, words):
    assert figures.win_or_lose(mean) + figures.give_or_take(half_width) == words
