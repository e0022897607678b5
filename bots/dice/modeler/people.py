"""A crowd of made-up sensible people, each with one way to play both seats.

Somebody who is timid as the small blind is usually timid as the big blind too. This crowd knows
that, so each seat teaches it about the other.
"""

from functools import cache

import numpy as np

from bots.dice.modeler.evidence import crowd_of
from bots.modeling.crowd import Crowd
from game.dice import BETS, DICE, Seat

PEOPLE = 1000
MIDDLE_BET = 10
COLD_FEET = np.array([0.03, 0.12])[:, None, None]  # the share of people, by seat


@cache
def people() -> Crowd:
    """They play on above a blurred threshold, in faces, that usually rises with the bet."""
    rng, each = np.random.default_rng(0), (PEOPLE, 1, 1, 1)
    bets = np.array(BETS)[:, None]
    # From the least bet to the greatest, this grows by 1: in proportion, or by ratio.
    bet_size = np.where(
        rng.random(each) < 0.5,
        (bets - MIDDLE_BET) / (BETS[-1] - BETS[0]),
        np.log(bets / MIDDLE_BET) / np.log(BETS[-1] / BETS[0]),
    )
    seat = np.array([-0.5, 0.5])[:, None, None]  # Most ask more of a call than of a bet.
    middle = rng.normal(4, 0.85, each) + seat * rng.normal(0.4, 0.7, each)
    rise = rng.normal(1.6, 1.1, each) + rng.normal(0, 0.35, (PEOPLE, len(Seat), 1, 1))
    blur = np.exp(rng.uniform(np.log(0.12), np.log(0.8), each))
    threshold = np.minimum(middle + rise * bet_size, rng.uniform(5.2, 6, each))
    plays = 1 / (1 + np.exp((threshold - np.array(DICE)) / blur))
    # Some get cold feet above a certain bet, whatever they hold: as a caller, or in both seats.
    cold_feet = (rng.uniform(8, 15, each) < bets) & (rng.random(each) < COLD_FEET)
    return crowd_of(np.where(cold_feet, 0, plays), np.ones(PEOPLE))
