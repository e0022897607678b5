import numpy as np
import pytest

import bots
from game.dice import Observations, best_response, equilibrium


def test_pot_odds_is_the_best_answer_to_somebody_who_plays_every_die():
    assert np.array_equal(bots.create("pot-odds").strategy(), best_response(np.ones((2, 16, 6))))


def test_the_tilter_loosens_after_a_loss_and_then_calms_down():
    tilter = bots.create("tilter")
    tilter.observe(Observations([0], [12], [4], [2], [6], [-12]))
    assert tilter.strategy().mean() > equilibrium().mean() + 0.3
    tilter.observe(Observations(*np.tile([[0], [12], [4], [2], [4], [0]], 60)))
    assert tilter.strategy() == pytest.approx(equilibrium(), abs=0.001)


def test_an_unknown_name_is_answered_with_the_known_ones():
    with pytest.raises(bots.UnknownBotError, match="rock"):
        bots.create("stone")
