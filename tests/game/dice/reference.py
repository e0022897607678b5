"""Values computed elsewhere, and a slow, plain way to get the value of a strategy."""

import json
from itertools import product
from pathlib import Path

import numpy as np

from game.dice import BETS, DICE, Seat, settle

DATA = Path(__file__).parents[2] / "data"
EQUILIBRIUM = json.loads((DATA / "dice-equilibrium.json").read_text())
OPPONENTS = json.loads((DATA / "dice-opponents.json").read_text())["opponents"]


def random_strategy(seed):
    """Mixed, with many cells at exactly 0 or 1."""
    return np.random.default_rng(seed).uniform(-0.5, 1.5, (2, 16, 6)).clip(0, 1)


def branches(strategy, opponent, seat):
    """Every way that a hand can go for `seat`: (probability, bet, die, played, outcome)."""
    for bet, die, other_die, plays, other_plays in product(BETS, DICE, DICE, (0, 1), (0, 1)):
        own = strategy[seat][bet - 3][die - 1]
        other = opponent[1 - seat][bet - 3][other_die - 1]
        chance = (own if plays else 1 - own) * (other if other_plays else 1 - other) / 576
        if seat == Seat.SB:
            yield chance, bet, die, plays, settle(bet, die, other_die, plays, other_plays)
        else:
            yield chance, bet, die, plays, settle(bet, other_die, die, other_plays, plays)


def enumerated_value(strategy, opponent):
    return sum(
        chance * outcome.payoff(seat) / 2
        for seat in Seat
        for chance, *_, outcome in branches(strategy, opponent, seat)
    )
