import numpy as np
import pytest

from game.dice import best_response, equilibrium, exploitability, value
from tests.game.dice.reference import OPPONENTS, enumerated_value, random_strategy


@pytest.mark.parametrize("seed", range(5))
def test_the_value_equals_the_sum_over_every_hand(seed):
    a, b = random_strategy(seed), random_strategy(seed + 100)
    assert value(a, b) == pytest.approx(enumerated_value(a, b))
    assert value(b, a) == pytest.approx(-value(a, b))


@pytest.mark.parametrize("name", OPPONENTS)
def test_earnings_match_the_reference(name):
    opponent = np.array(OPPONENTS[name]["table"])
    assert value(equilibrium(), opponent) == pytest.approx(OPPONENTS[name]["equilibrium"])
    assert exploitability(opponent) == pytest.approx(OPPONENTS[name]["best_response"])


def test_no_change_of_one_cell_improves_a_best_response():
    opponent = random_strategy(1)
    best = best_response(opponent)
    for cell in np.ndindex(best.shape):
        changed = best.copy()
        changed[cell] = 1 - changed[cell]
        assert value(changed, opponent) <= value(best, opponent) + 1e-12
