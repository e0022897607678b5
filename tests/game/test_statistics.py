import math
import statistics

import pytest

from game.statistics import Tally, estimate


def test_the_interval_agrees_with_the_standard_library():
    results = [3, -1, 2, 18, -7, 0, 1]
    found = estimate(Tally.of(results[:3]) + Tally.of(results[3:]))
    assert found.mean == pytest.approx(statistics.mean(results))
    assert found.ci95 == pytest.approx(1.96 * statistics.stdev(results) / math.sqrt(7))


def test_a_gap_between_the_seats_is_not_counted_as_spread():
    assert estimate(Tally.of([-1] * 5), Tally.of([1] * 5)).rounded() == (0, 0)


def test_one_result_has_no_interval():
    assert estimate(Tally.of([4])).rounded() == (4, None)
