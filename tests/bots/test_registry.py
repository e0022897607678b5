from dataclasses import replace

import pytest

import bots
from game.cards import FORMATS


def test_dice_comes_first_then_the_card_games_then_what_was_registered(monkeypatch):
    monkeypatch.setattr("bots.registry._registered", [])
    bots.register(replace(bots.spec("dice"), name="coins"))
    assert [each.name for each in bots.games()] == ["dice", "kuhn", "leduc", *FORMATS, "coins"]


def test_a_name_cannot_be_taken_twice():
    with pytest.raises(ValueError, match="already a game called 'razz'"):
        bots.register(replace(bots.spec("dice"), name="razz"))


def test_an_unknown_game_is_an_error_that_lists_the_known_ones():
    with pytest.raises(bots.UnknownBotError, match=r"called 'bridge'\. Choose from: dice, "):
        bots.spec("bridge")
