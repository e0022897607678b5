from itertools import cycle
from types import SimpleNamespace

import numpy as np
import pytest

from dicepoker_site.games.cards import deal
from dicepoker_site.play import storage, table
from game.cards import shuffled_deck
from game.cards.deck import stacked_deck
from tests.site.cards.playing import restart


@pytest.fixture
def sit(player, monkeypatch):
    """Starts a match with seeded deals. `top` rigs its first deck, `stacks` each hand's chips."""

    def start(game="limit-holdem", bot="caller", *, seed=0, top="", stacks=None, **options):
        rng, rigged = np.random.default_rng(seed), [stacked_deck(top)] if top else []
        monkeypatch.setattr(
            deal, "shuffled_deck", lambda: rigged.pop() if rigged else shuffled_deck(rng)
        )
        if stacks:
            chips = cycle(stacks)
            monkeypatch.setattr(deal, "secrets", SimpleNamespace(choice=lambda _: next(chips)))
            options |= {"seats": len(stacks), "stacks": "uneven"}
        if options.pop("ranked", False):
            match = storage.start_ranked_match(player, bot, game)
        else:
            limit = options.pop("hand_limit", None)
            match = storage.start_match(player, bot, game, hand_limit=limit, options=options)
        match.seed = seed
        match.save()
        table.look(match)
        return match

    yield start
    restart()
