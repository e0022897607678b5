import numpy as np
import pytest

import bots
from bots.entry import BuiltIn
from bots.submissions.entries import Function, StrategyCsv
from bots.submissions.isolation.limits import Limits
from bots.submissions.trees.contest import TreeContest
from bots.submissions.trees.measure import play_with_curve
from bots.submissions.trees.strategy_csv import write_table
from game.trees import KUHN, LEDUC, Strategy, play_match, value
from game.trees.match import play_batches
from game.trees.tree import tree_of


def play(game, entry, against, hands):
    contest = TreeContest(hands, limits=Limits(60, sandbox=False), game=game.name)
    pairing = contest.play(entry, BuiltIn(against, against, game.name), seed=1)
    return pairing, pairing.conduct[entry.name].strategy.reshape(-1, 3)


def function(source):
    return Function("ada", "ada.py", f"def act(turn):\n    {source}")


@pytest.mark.parametrize("game", [KUHN, LEDUC])
def test_a_table_wins_its_exact_value(game):
    table = Strategy.in_proportion(game, np.random.default_rng(1).random(tree_of(game).legal.shape))
    entry = StrategyCsv("ada", "ada.csv", write_table(table))
    pairing, measured = play(game, entry, "honest", 200_000)
    exact = value(table, bots.create("honest", game.name).strategy())
    assert pairing.mean == pytest.approx(exact, abs=1.5 * pairing.ci95)
    assert measured == pytest.approx(table.chances, abs=2e-6)


@pytest.mark.parametrize(("name", "hands"), [("honest", 1), ("honest", 21_111), ("modeler", 230)])
def test_the_curve_is_the_running_mean_of_the_engines_own_match(name, hands):
    def match(engine):
        return engine(
            KUHN, bots.create(name, "kuhn", 1), bots.create("random", "kuhn"), hands, 3, 9
        )

    result, curve = match(play_with_curve)
    payoffs = np.concatenate([batch.payoffs for batch in match(play_batches)])
    assert result == match(play_match)
    assert curve[-1][0] == hands
    assert [mean for _, mean in curve] == pytest.approx([payoffs[:n].mean() for n, _ in curve])


def test_a_functions_answers_are_averaged():
    source = "import random; return random.choice(turn.legal)"
    _, measured = play(KUHN, function(source), "random", 20_000)
    assert measured == pytest.approx(bots.create("random", "kuhn").strategy().chances, abs=0.05)


def test_a_function_that_never_raises_is_still_measured_in_full():
    _, measured = play(LEDUC, function("return 'call'"), "random", 20_000)
    assert np.array_equal(measured, bots.create("caller", "leduc").strategy().chances)


def table_function(table):
    return function(f"return dict(zip(['fold', 'call', 'raise'], {table!r}[turn.situation]))")


@pytest.mark.parametrize("game", [KUHN, LEDUC])
@pytest.mark.parametrize("name", ["honest", "equilibrium"])
def test_a_function_is_known_even_where_its_opponent_never_takes_it(game, name):
    strategy = bots.create(name, game.name).strategy()
    _, measured = play(game, table_function(dict(strategy)), "caller", 200)
    assert measured == pytest.approx(strategy.chances, abs=1e-6)


def test_the_modeler_is_known_even_where_its_opponent_never_takes_it():
    _, measured = play(KUHN, BuiltIn("modeler", "modeler", "kuhn"), "caller", 20)
    assert measured.sum(axis=1) == pytest.approx(1, abs=1e-5)


def test_a_function_need_not_answer_where_its_own_play_never_leads():
    honest = bots.create("honest", "kuhn").strategy()
    table = {situation: row for situation, row in honest.items() if situation != "K:cr"}
    _, measured = play(KUHN, table_function(table), "caller", 200)
    assert np.array_equal(measured, honest.chances)


def test_questions_after_the_match_break_nothing_and_print_nothing():
    source = "print(turn.to_call); return {0: 'check'}[turn.to_call]"
    pairing, measured = play(KUHN, function(source), "caller", 200)
    assert pairing.conduct["ada"].output.split() == ["0"] * 200
    unknown = np.array(tree_of(KUHN).situations)[np.isnan(measured).any(axis=1)]
    assert unknown.tolist() == ["J:r", "Q:r", "K:r", "J:cr", "Q:cr", "K:cr"]
