import math
from itertools import combinations

import numpy as np
import pytest

from game.statistics import Z_95, Estimate
from game.tournament import Behavior, Pairing
from game.tournament.standings import rank, round_robin_standings


def test_an_entry_scores_its_average_over_its_opponents():
    pairings = [
        Pairing("a", "b", 10, 0.4, 0.03),
        Pairing("a", "c", 10, -0.2, 0.04),
        Pairing("b", "c", 10, -0.6, 0.03),
    ]
    c, a, b = round_robin_standings("abc", pairings)
    assert [(each.name, each.rank) for each in (c, a, b)] == [("c", 1), ("a", 2), ("b", 3)]
    assert (c.mean, a.mean, b.mean) == pytest.approx((0.4, 0.1, -0.5))
    assert a.ci95 == pytest.approx(0.025)


def test_ties_need_not_chain():
    scores = {"a": Estimate(2, 1), "b": Estimate(1, 1), "c": Estimate(0, 1), "d": Estimate(-9, 1)}
    ranges = [(each.best_rank, each.worst_rank, each.tied) for each in rank(scores)]
    assert ranges == [(1, 2, True), (1, 3, True), (2, 3, True), (4, 4, False)]


def test_equal_scores_share_a_rank():
    assert [each.rank for each in rank({"a": Estimate(0, 0), "b": Estimate(0, 0)})] == [1, 1]


@pytest.mark.parametrize(("mean", "tied"), [(0.099, True), (0.101, False)])
def test_two_entries_tie_exactly_when_their_pairing_is_too_close_to_call(mean, tied):
    first, _ = round_robin_standings("ab", [Pairing("a", "b", 10, mean, 0.1)])
    assert first.tied == tied


def test_intervals_cover_the_truth_in_95_of_100_tournaments():
    rng = np.random.default_rng(1)
    covered = [
        abs(standing.mean) <= standing.ci95
        for _ in range(500)
        for standing in round_robin_standings(
            "abcd", [Pairing(a, b, 10, rng.normal(), Z_95) for a, b in combinations("abcd", 2)]
        )
    ]
    assert np.mean(covered) == pytest.approx(0.95, abs=0.015)


def test_a_strategy_is_averaged_where_it_was_seen_and_withheld_if_it_has_gaps():
    def pairing(b, row):
        return Pairing("a", b, 10, 1, 0.1, conduct={"a": Behavior(np.array([[row]]))})

    partial, whole = pairing("b", [1, math.nan]), pairing("c", [0, 0.25])
    assert round_robin_standings("abc", [partial, whole])[0].strategy == [[[0.5, 0.25]]]
    assert round_robin_standings("ab", [partial])[0].strategy is None
