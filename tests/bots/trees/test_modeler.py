from statistics import mean

import numpy as np
import pytest

import bots
from benchmarks.tree_modeler import always, play
from benchmarks.tree_opponents import field
from bots.trees.fixed import snapshot
from bots.trees.modeler.evidence import likely_moves, sight_chances
from bots.trees.modeler.response import Response
from game.trees import KUHN, LEDUC, best_response, equilibrium, exploitability, play_match, value
from game.trees.rules import ACTIONS
from game.trees.tree import tree_of
from game.trees.values import ending_chances
from tests.small_games import any_strategy, both_games, every_hand


def expected_sights(own, opponent):
    """In two hands, one in each seat."""
    chances = [ending_chances(own, opponent, seat) for seat in (0, 1)]
    return np.bincount(own.tree.sight.ravel(), np.ravel(chances))


@both_games
def test_with_the_true_belief_it_counts_unseen_moves_rightly(game):
    own, opponent, tree = any_strategy(game, 0), any_strategy(game, 2), tree_of(game)
    moves = np.zeros(tree.legal.shape)
    for seat, players in enumerate([(opponent, own), (own, opponent)]):
        for chance, _, turns in every_hand(game, *players):
            for view, action in turns:
                moves[tree.number[view.situation], ACTIONS.index(action)] += chance * (
                    view.seat == seat
                )
    assert np.allclose(likely_moves(expected_sights(own, opponent), opponent), moves)


@both_games
def test_our_own_moves_say_nothing_about_the_opponent(game):
    own, one, other = (any_strategy(game, seed) for seed in (0, 2, 4))
    odds = sight_chances(own.tree, one.plan()) / sight_chances(own.tree, other.plan())
    assert np.allclose(odds, expected_sights(own, one) / expected_sights(own, other))


@both_games
@pytest.mark.parametrize("limit", [0, 0.02, 0.1, 10])
@pytest.mark.parametrize("seed", [0, 2])
def test_an_answer_keeps_its_risk_limit_and_gains_on_the_equilibrium(game, limit, seed):
    belief, safe = any_strategy(game, seed), equilibrium(game)
    answer = Response(belief, limit).strategy
    assert exploitability(answer) <= limit + exploitability(safe) + 1e-9
    assert value(answer, belief) >= value(safe, belief) + min(limit, 0.1) / 10 - 1e-9


@both_games
@pytest.mark.parametrize("limit", [0.05, 10])
def test_the_bank_is_told_the_true_winnings_on_average_however_wrong_the_belief(game, limit):
    response, truth = Response(any_strategy(game, 0), limit), any_strategy(game, 3)
    booked = response.winnings(expected_sights(response.strategy, truth)) / 2
    by_safe_share = (1 - response.bold_share) * value(equilibrium(game), truth)
    assert booked + by_safe_share == pytest.approx(value(response.strategy, truth))


@both_games
def test_it_soon_beats_the_equilibrium_and_the_answer_to_its_prior(game):
    people = field(game, seed=1)["people"]
    rivals = equilibrium(game), best_response(bots.create("modeler", game.name).belief())
    won = mean(
        mean(play(bots.create("modeler", game.name), always(person), 200, seed))
        for seed, person in enumerate(people)
    )
    assert all(won > 1.3 * mean(value(rival, each) for each in people) for rival in rivals)


@pytest.mark.parametrize(("game", "most"), [(KUHN, 100), (LEDUC, 300)], ids=["kuhn", "leduc"])
def test_an_opponent_who_sees_its_strategy_soon_stops_winning(game, most):
    won = list(play(bots.create("modeler", game.name), best_response, 1500, seed=1))
    assert sum(won) > -most
    assert mean(won[-300:]) > mean(won[:100]) / 5


@both_games
def test_an_empty_bank_fills_again_against_a_weak_opponent(game):
    bot, caller = bots.create("modeler", game.name), bots.create("caller", game.name)
    bot.bank.chips = 0
    play_match(game, bot, caller, 30_000, seed=1)
    assert value(bot.strategy(), caller.strategy()) > 0.9 * exploitability(caller.strategy())


def test_it_follows_a_change_of_style():
    bot = bots.create("modeler", "kuhn")
    play_match(KUHN, bot, bots.create("honest", "kuhn"), 300, seed=1)
    assert bot.strategy()["Q:r"][0] > 0.9
    play_match(KUHN, bot, bots.create("aggressive", "kuhn"), 60, seed=2)
    assert bot.strategy()["Q:r"][0] < 0.3


@both_games
def test_recalling_hands_teaches_it_as_playing_them_would(game):
    person, rng = any_strategy(game, 0), np.random.default_rng(1)
    chances = expected_sights(any_strategy(game, 2), person) / 2
    recalled, played = bots.create("modeler", game.name), bots.create("modeler", game.name)
    stake = recalled.bank.chips
    recalled.recall(rng.choice(len(chances), 5000, p=chances))
    play_match(game, played, snapshot(person), 5000, seed=1)
    assert recalled.bank.chips == stake
    won = [value(best_response(bot.belief()), person) for bot in (recalled, played)]
    assert won[0] > 0.85 * won[1]
