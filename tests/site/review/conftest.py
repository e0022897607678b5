import random

import pytest

from dicepoker_site.games.dice import game
from dicepoker_site.play import storage, table
from tests.site.helpers import play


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
