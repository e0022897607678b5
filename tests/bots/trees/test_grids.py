import numpy as np
import pytest

import bots
from bots.trees.grids import grids
from game.trees import KUHN, LEDUC, Strategy


def cell(grid, row, column):
    return grid.chances[grid.rows.index(row), grid.columns.index(column)]


def test_kuhns_twelve_situations_each_have_a_cell():
    table = Strategy.in_proportion(KUHN, np.random.default_rng(1).random((12, 3)))
    bets, calls = grids(table)
    for card in "JQK":
        assert cell(bets, card, "first to act") == pytest.approx(table[f"{card}:"][2])
        assert cell(bets, card, "check") == pytest.approx(table[f"{card}:c"][2])
        assert cell(calls, card, "bet") == pytest.approx(table[f"{card}:r"][1])
        assert cell(calls, card, "check, bet") == pytest.approx(table[f"{card}:cr"][1])


def test_after_the_board_a_cell_weighs_each_way_there_by_how_often_it_is_taken():
    caller = bots.create("caller", "leduc").strategy()
    table = Strategy.of(LEDUC, {**caller, "K:": (0, 0.75, 0.25), "KQ:cc/": (0, 0, 1)})
    # It checks on two ways there (cc, crc) and bets on two (rc, rrc). It never check-raises.
    assert cell(grids(table)[2], "K on Q", "first to act") == 0.75 / (2 * 0.75 + 2 * 0.25)


def test_what_a_strategy_never_reaches_is_blank_and_explained():
    bets, calls, *_ = grids(bots.create("caller", "leduc").strategy())
    assert np.isnan(cell(calls, "K", "bet, raise"))
    assert ("never reached" in bets.axes, "never reached" in calls.axes) == (False, True)
