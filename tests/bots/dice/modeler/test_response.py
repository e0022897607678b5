import numpy as np
import pytest

from benchmarks.learning import usual_opponents
from benchmarks.odd_opponents import odd_opponents
from bots.dice.modeler.response import respond
from game.dice import best_response, equilibrium, exploitability, value

# A belief is never certain.
BELIEFS = [t.clip(0.001, 0.999) for t in (usual_opponents() | odd_opponents()).values()]
LIMITS = [0, 0.001, 0.01, 0.05, 0.2, 0.5, 1, 5]


@pytest.mark.parametrize("limit", LIMITS)
def test_the_answer_is_never_more_exploitable_than_the_limit(limit):
    assert max(exploitability(respond(belief, limit)) for belief in BELIEFS) <= limit + 1e-8


def test_a_larger_limit_never_earns_less_and_none_earns_less_than_the_equilibrium():
    for belief in BELIEFS:
        answers = [equilibrium(), *(respond(belief, limit) for limit in LIMITS)]
        assert np.diff([value(answer, belief) for answer in answers]).min() > -1e-9


def test_with_room_to_spare_the_answer_earns_what_a_best_response_does():
    for belief in BELIEFS:
        best = value(best_response(belief), belief)
        assert value(respond(belief, 5), belief) == pytest.approx(best, abs=0.002)


def test_limited_risk_earns_more_than_blending_a_best_response_into_the_equilibrium():
    rock = usual_opponents()["rock"].clip(0.001, 0.999)
    blend = 0.8 * equilibrium() + 0.2 * best_response(rock)
    assert value(respond(rock, exploitability(blend)), rock) > value(blend, rock) + 0.02


@pytest.mark.parametrize("limit", LIMITS)
def test_the_answer_never_plays_a_die_more_often_than_a_better_one(limit):
    assert min(np.diff(respond(belief, limit)).min() for belief in BELIEFS) > -1e-9
