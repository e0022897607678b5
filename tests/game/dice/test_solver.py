from fractions import Fraction

import numpy as np
import pytest

from game.dice import BETS, equilibrium, exploitability
from game.dice.solver import solve
from tests.game.dice.reference import EQUILIBRIUM


@pytest.mark.parametrize("bet", BETS)
def test_the_solution_is_exactly_the_reference(bet):
    known = EQUILIBRIUM["by_bet"][str(bet)]
    assert solve(bet) == (
        Fraction(known["value"]),
        tuple(map(Fraction, known["sb"])),
        tuple(map(Fraction, known["bb"])),
    )


def test_the_equilibrium_cannot_be_exploited():
    assert exploitability(equilibrium()) < 1e-12


def test_a_die_is_played_only_if_every_higher_one_always_is():
    lower, higher = equilibrium()[..., :-1], equilibrium()[..., 1:]
    assert np.all(higher[lower > 0] == 1)
