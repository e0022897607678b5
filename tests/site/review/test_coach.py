from itertools import product

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from dicepoker_site.games.dice.situation import Situation
from dicepoker_site.play import table
from game.dice import BETS, DICE, Seat

HINTS = [Situation(*situation) for situation in product(Seat, BETS, DICE)]


def coach(client, match, **query):
    return client.get(reverse("coach:advice", args=[match.pk]), query)


def test_the_price_of_calling_ten_is_forty_percent():
    assert Situation(Seat.BB, 10, 3).needed == pytest.approx(0.4)


def test_the_numbers_in_every_hint_give_its_average():
    for hint in HINTS:
        showdown = hint.bet * (2 * hint.equity - 1)
        folds = hint.opponent_folds if hint.is_small_blind else 0
        assert hint.play_value == pytest.approx(2 * folds + (1 - folds) * showdown)


def test_the_reason_never_contradicts_the_advice():
    for hint in HINTS:
        assert hint.is_tie or hint.chance == (hint.play_value > hint.fold_value)


def test_a_mixed_equilibrium_is_called_right_either_way():
    text = render_to_string("dice/_hint.html", {"hint": Situation(Seat.BB, 6, 4)})
    assert "Either is right. The equilibrium calls 25% of the time." in text


def test_the_hint_is_for_the_pending_hand(client, played):
    match = played(decisions=5, end=False)
    hand = table.look(match).hand
    assert coach(client, match).context["hint"] == hand


def test_the_read_begins_by_saying_that_it_is_too_early(client, played):
    assert "Too early to say." in coach(client, played("modeler", decisions=2, end=False)).text


def test_heat_maps_are_sent_only_when_asked_for(client, played):
    match = played("modeler", decisions=2, end=False)
    assert "heat-map" not in coach(client, match).text
    assert coach(client, match, maps="").text.count('class="heat-map"') == 4


def test_a_bot_without_a_model_does_not_pretend_to_have_one(client, played):
    assert "keeps no notes" in coach(client, played(decisions=2, end=False), maps="").text
