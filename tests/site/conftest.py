import random
from types import SimpleNamespace

import pytest
from django.core.cache import cache

from dicepoker_site.games.dice import game
from dicepoker_site.play import storage, table
from dicepoker_site.players.guests import new_guest
from dicepoker_site.web import limits
from dicepoker_site.web.runtime import runtime
from tests.site.helpers import play


@pytest.fixture(autouse=True)
def fresh_process():
    runtime.reset()


@pytest.fixture(autouse=True)
def fresh_limits(monkeypatch):
    """No counts yet, and no new window halfway through a test."""
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: 0))
    cache.clear()


@pytest.fixture
def new_player(db):
    def create(**fields):
        player = new_guest()
        vars(player).update(fields)
        player.save()
        return player

    return create


@pytest.fixture
def player(new_player, client):
    """A guest, logged in on `client`."""
    player = new_player()
    client.force_login(player)
    return player


@pytest.fixture
def played(player, monkeypatch):
    """Plays a seeded match of so many decisions, and ends it unless told otherwise."""

    def play_match(bot="rock", choose=lambda hand: hand.die >= 3, decisions=30, end=True, **fields):
        monkeypatch.setattr(game, "dealer", random.Random(1))
        match = storage.start_match(player, bot, **fields)
        play(match, choose, decisions)
        if end:
            table.leave(match)
        match.refresh_from_db()
        return match

    return play_match
