import numpy as np

import bots
from game.dice import exploitability

STYLES = np.array([bots.create("mystery", seed=seed).strategy() for seed in range(30)])


def test_each_seed_draws_another_style():
    assert len(np.unique(STYLES, axis=0)) == len(STYLES)


def test_styles_range_from_tight_to_loose_in_both_seats():
    play_rates = STYLES.mean(axis=(2, 3))
    assert (play_rates.min(axis=0) < 0.4).all()
    assert (play_rates.max(axis=0) > 0.7).all()


def test_every_style_has_a_leak_to_find():
    assert min(map(exploitability, STYLES)) > 0.05
