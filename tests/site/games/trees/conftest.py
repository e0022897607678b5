import random

import pytest

from dicepoker_site.games.trees import game


@pytest.fixture(autouse=True)
def seeded_dealer(monkeypatch):
    monkeypatch.setattr(game, "dealer", random.Random(1))
