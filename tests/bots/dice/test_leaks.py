import pytest

import bots
from bots.dice.leaks import largest_leaks
from game.dice import equilibrium, value


def test_the_equilibrium_has_no_leak():
    assert largest_leaks(equilibrium()) == []


def test_a_leak_is_named_and_costs_its_exact_value():
    timid = equilibrium().copy()
    timid[1, [0, 1, 2, 6], 5] = 0
    [leak] = largest_leaks(timid)
    assert leak.habit == "As big blind, it folds a 6 when the bet is 3 to 5 or 9"
    assert leak.cost == pytest.approx(-value(timid, bots.create("equilibrium").strategy()))
