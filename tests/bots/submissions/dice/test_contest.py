import numpy as np
import pytest

import bots
from bots.entry import BuiltIn
from bots.submissions.dice.contest import DiceContest
from bots.submissions.dice.measure import play_with_curve
from bots.submissions.dice.strategy_csv import read_table
from bots.submissions.entries import StrategyCsv
from game.dice import best_response, play_match, value
from game.dice.match import play_batches
from tests.bots.submissions.helpers import EXAMPLES, TABLE, play


def test_a_table_wins_its_exact_value():
    table = StrategyCsv("ada", "ada.csv", TABLE)
    pairing = DiceContest(400_000).play(table, BuiltIn("bluffer", "bluffer"), seed=1)
    exact = value(read_table(TABLE), bots.create("bluffer").strategy())
    assert pairing.mean == pytest.approx(exact, abs=1.5 * pairing.ci95)
    assert np.array_equal(pairing.conduct["ada"].strategy, read_table(TABLE))


@pytest.mark.parametrize("name", ["rock", "tilter"])
@pytest.mark.parametrize("hands", [1, 100, 21_111])
def test_the_curve_is_the_running_mean_of_the_engines_own_match(name, hands):
    def match(engine):
        return engine(bots.create(name), bots.create("random"), hands, 3, 256)

    result, curve = match(play_with_curve)
    payoffs = np.concatenate([batch.seen_by(0).payoff for batch in match(play_batches)])
    assert result == match(play_match)
    assert curve[-1][0] == hands
    assert [mean for _, mean in curve] == pytest.approx([payoffs[:n].mean() for n, _ in curve])


def test_the_adaptive_example_learns_a_best_response():
    rock = bots.create("rock").strategy()
    pairing = play((EXAMPLES / "adaptive.py").read_text(), hands=30_000, against="rock")
    learned = pairing.conduct["ada"].strategy
    assert value(learned, rock) > 0.9 * value(best_response(rock), rock)
