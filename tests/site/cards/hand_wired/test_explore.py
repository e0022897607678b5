"""The page where anyone picks cards and a situation."""

from html import unescape

import pytest

from game.cards import FORMATS

pytestmark = pytest.mark.django_db

RIVER = {"board": "Kh 7c 2d 9s 4h", "opponents": 1}
FREE = {"to_call": 0, "bets": 0}


def answer(client, game="limit-holdem", **query):
    response = client.get(f"/network/{game}/update/", query)
    assert response.status_code == 200
    return unescape(response.text)


@pytest.mark.parametrize("game", FORMATS)
def test_every_format_opens_on_a_worked_example_linked_from_its_lobby(client, game):
    assert f'href="/network/{game}/"' in client.get(f"/cards/{game}/").text
    assert "Layer by layer" in client.get(f"/network/{game}/").text


def test_it_names_the_units_that_fired_and_no_others(client):
    page = answer(client, cards="Ks Qd", **RIVER)
    assert "top pair of kings" in page
    assert "top pair of queens" not in page


@pytest.mark.parametrize(
    ("game", "query", "words"),
    [
        ("limit-holdem", {"cards": "Ts 3c", **RIVER}, ["It folds", "“nothing”"]),
        ("limit-holdem", {"cards": "9c 8c", **RIVER}, ["It calls", "to the power 1.6"]),
        ("limit-holdem", {"cards": "Ts 3c", **RIVER, **FREE}, ["It checks"]),
        ("limit-holdem", {"cards": "Ts 3c", "chance": 0, **RIVER, **FREE}, ["It bets", "a bluff:"]),
        ("limit-holdem", {"cards": "7s 7d", "stack": 20, **RIVER}, ["no raise is allowed"]),
        ("limit-holdem", {"habits": "Wild"}, ["so it gives way less", "0 bets to respect"]),
        (
            "no-limit-holdem",
            {"cards": "As Ad", "board": ""},
            ["It raises the pot", "86 out of 100"],
        ),
        ("stud-hilo", {}, ["its low and a split pot"]),
        ("five-card-draw", {}, ["It swaps 1 card", "fired: keep the four spades."]),
    ],
)
def test_it_says_what_it_does_and_why(client, game, query, words):
    page = answer(client, game, **query)
    assert [phrase for phrase in words if phrase not in page] == []


@pytest.mark.parametrize(
    ("game", "query", "message"),
    [
        ("limit-holdem", {"cards": "As Xx"}, "Its cards: 'Xx' is not a card"),
        ("limit-holdem", {"cards": "Kh Qs"}, "The king of hearts appears twice."),
        ("limit-holdem", {"cards": ""}, "Its hand needs 2 cards, not 0."),
        ("limit-holdem", {"board": "2c"}, "The board needs 0, 3, 4 or 5 cards, not 1."),
        ("limit-holdem", {"opponents": 10**12}, "at most 9 opponents"),
        ("limit-holdem", {"yet_to_act": 3}, "More opponents are yet to act"),
        ("limit-holdem", {"pot": "nan"}, "Pot: Enter a whole number."),
        ("limit-holdem", {"to_call": 161}, "A call cannot cost more"),
        ("stud", {"up": "2c 3c 4c"}, "each opponent shows 2, so 3 up cards do not fit"),
        ("stud", {"up": ""}, "0 up cards do not fit"),
        ("razz", {"cards": "AsKsQs", "up": "2c3c4c5c6c7c8c"}, "at most 6 opponents"),
    ],
)
def test_an_impossible_situation_is_named(client, game, query, message):
    page = answer(client, game, **query)
    assert message in page
    assert "Layer by layer" not in page


def test_typed_text_stays_text(client):
    assert "<i>" not in client.get("/network/", {"cards": "<i>", "habits": "<i>"}).text


def test_dice_has_no_network(client):
    assert client.get("/network/dice/").status_code == 404
