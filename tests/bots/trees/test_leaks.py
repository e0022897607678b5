import re

import numpy as np
import pytest

import bots
from bots.trees.leaks import best_repairs, largest_leaks
from game.trees import KUHN, LEDUC, Strategy, best_response, equilibrium, exploitability, value
from game.trees.tree import tree_of

COLUMNS = {"fold": 0, "check": 1, "call": 1, "bet": 2, "raise": 2}


def any_strategy(game, seed):
    weights = np.random.default_rng(seed).random(tree_of(game).legal.shape)
    return Strategy.in_proportion(game, weights**3)


def test_a_mistake_is_named_and_costs_what_it_loses_to_the_equilibrium():
    solved = equilibrium(KUHN)
    careless = Strategy.of(KUHN, {**solved, "J:r": (0, 1, 0), "J:cr": (0, 1, 0)})
    [leak] = largest_leaks(careless)
    assert leak.habit == "Facing a bet, it calls with a jack"
    assert leak.cost == pytest.approx(-value(careless, solved), abs=1e-3)


@pytest.mark.parametrize("game", [KUHN, LEDUC])
@pytest.mark.parametrize("seed", range(3))
def test_all_leaks_add_up_to_the_gap_to_a_best_response(game, seed, monkeypatch):
    monkeypatch.setattr("bots.strategy_tables.MOST_NAMED", None)
    monkeypatch.setattr("bots.strategy_tables.NEGLIGIBLE", 1e-15)
    strategy, solved = any_strategy(game, seed), equilibrium(game)
    gap = value(best_response(solved), solved) - value(strategy, solved)
    assert sum(leak.cost for leak in largest_leaks(strategy)) == pytest.approx(gap)


def test_never_bluffing_is_no_leak_but_is_the_first_thing_to_repair():
    honest = bots.create("honest", "kuhn").strategy()
    assert largest_leaks(honest) == []
    assert best_repairs(honest)[0][:3] == (
        "J:c",
        "a jack, after a check",
        "It plays check 100%. Try check 67%, bet 33%",
    )


@pytest.mark.parametrize(("game", "seed"), [(KUHN, 0), (KUHN, 1), (KUHN, 2), (LEDUC, 0)])
def test_typing_in_a_repair_gives_just_the_exploitability_that_it_promises(game, seed):
    strategy = any_strategy(game, seed)
    repairs = best_repairs(strategy)
    assert len(repairs) == 3
    for repair in repairs:
        row = [0, 0, 0]
        for word, percent in re.findall(r"(\w+) (\d+)%", repair.advice.partition("Try")[2]):
            row[COLUMNS[word]] = int(percent) / 100
        repaired = Strategy.of(game, {**strategy, repair.situation: row})
        assert exploitability(repaired) == pytest.approx(repair.exploitability)
        assert repair.exploitability < exploitability(strategy)


def test_the_equilibrium_has_nothing_to_repair():
    assert largest_leaks(equilibrium(KUHN)) == best_repairs(equilibrium(KUHN)) == []
