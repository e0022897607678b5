from itertools import islice, product

import numpy as np
import pytest

import bots
from game.trees import (
    KUHN,
    LEDUC,
    Strategy,
    best_response,
    cfr_plus,
    equilibrium,
    exploitability,
    value,
)
from game.trees.score import Yardstick
from game.trees.tree import tree_of
from tests.small_games import REFERENCE, any_strategy, both_games, every_hand


@both_games
@pytest.mark.parametrize("name", ["random", "caller", "aggressive", "sample"])
def test_values_agree_with_openspiel(game, name):
    known = REFERENCE[game.name]["strategies"][name]
    if name == "sample":
        strategy = Strategy.of(game, known["table"])
    else:
        strategy = bots.create(name, game.name).strategy()
    random = bots.create("random", game.name).strategy()
    assert exploitability(strategy) == pytest.approx(known["exploitability"], abs=1e-8)
    assert value(strategy, random) == pytest.approx(known["against_random"], abs=1e-8)


@both_games
def test_the_solver_takes_the_same_steps_as_openspiel(game):
    known = REFERENCE[game.name]["cfr_plus_exploitability_by_iteration"]
    averages = list(islice(cfr_plus(game), max(map(int, known))))
    for iteration, expected in known.items():
        # By then, rounding errors have grown: OpenSpiel's own two forms of Leduc differ by 2e-5.
        tolerance = 1e-4 if (game, iteration) == (LEDUC, "300") else 1e-6
        assert exploitability(averages[int(iteration) - 1]) == pytest.approx(
            expected, abs=tolerance
        )


@both_games
def test_the_equilibrium_has_the_known_value(game):
    solved = equilibrium(game)
    assert exploitability(solved) <= 0.001
    known = REFERENCE[game.name]["first_player_value"]
    assert value(solved, solved, seat=0) == pytest.approx(known, abs=5e-5)


def test_the_equilibrium_gives_sound_advice_after_a_move_that_it_never_makes():
    solved = equilibrium(LEDUC)
    yardstick = Yardstick(solved)
    astray = [s for s, plan in zip(solved, solved.plan(), strict=True) if not plan.any()]
    assert astray
    for situation in astray:
        values = yardstick.values(situation)
        mean = sum(solved[situation]["fcr".index(action)] * values[action] for action in values)
        assert mean > max(values.values()) - 0.1, situation


def test_the_equilibrium_of_kuhn_is_the_textbook_one():
    solved = equilibrium(KUHN)
    bluffs = solved["J:"][2]
    assert solved["K:"][2] == pytest.approx(3 * bluffs, abs=0.01)
    assert solved["Q:cr"][1] == pytest.approx(bluffs + 1 / 3, abs=0.01)
    assert (solved["J:c"][2], solved["Q:r"][1]) == pytest.approx((1 / 3, 1 / 3), abs=0.01)


@both_games
@pytest.mark.parametrize("seed", range(2))
def test_a_value_is_the_mean_over_every_hand(game, seed):
    a, b = any_strategy(game, seed), any_strategy(game, seed + 7)
    for seat, hands in enumerate([every_hand(game, a, b), every_hand(game, b, a)]):
        mean = sum(chance * hand.seen_by(seat).payoff for chance, hand, _ in hands)
        assert value(a, b, seat) == pytest.approx(mean)


@pytest.mark.parametrize("seed", range(2))
def test_no_pure_strategy_beats_the_best_response(seed):
    opponent = any_strategy(KUHN, seed)
    choices = product(*map(np.flatnonzero, tree_of(KUHN).legal))
    best = max(value(Strategy(KUHN, np.eye(3)[list(each)]), opponent) for each in choices)
    assert value(best_response(opponent), opponent) == pytest.approx(best)


def test_strategies_of_different_games_cannot_meet():
    with pytest.raises(ValueError, match="Kuhn poker cannot play one for Leduc"):
        value(any_strategy(KUHN, 0), any_strategy(LEDUC, 0))


@both_games
@pytest.mark.parametrize(("seed", "seat"), list(product(range(2), range(2))))
def test_the_score_has_the_expectation_of_the_chips(game, seed, seat):
    person, bot = any_strategy(game, seed), any_strategy(game, seed + 11)
    yardstick = Yardstick(bot)
    chips = costs = 0
    for chance, hand, turns in every_hand(game, *((bot, person) if seat else (person, bot))):
        chips += chance * hand.seen_by(seat).payoff
        for view, action in turns:
            if view.seat == seat:
                values = yardstick.values(view.situation)
                costs += chance * (max(values.values()) - values[action])
    assert yardstick.par(seat) - costs == pytest.approx(chips, abs=1e-9)


def test_an_actions_value_is_what_the_hand_then_wins():
    yardstick = Yardstick(bots.create("honest", "kuhn").strategy())
    assert yardstick.values("Q:r") == pytest.approx({"f": -1, "c": -2})
    assert yardstick.values("K:") == pytest.approx({"c": 1, "r": 1.5})
