"""Made-up opponents that follow no sensible rule, to check that a learner needs none."""

import math
from collections.abc import Callable

import numpy as np

from game.dice import BETS, Seat, Strategy, equilibrium, tabulate
from game.dice.strategy import SHAPE

_RULES: dict[str, Callable[[Seat, int, int], float]] = {
    "inverted": lambda seat, bet, die: die <= 3,
    "odd dice": lambda seat, bet, die: die % 2,
    "middle dice": lambda seat, bet, die: die in (3, 4),
    "ones and sixes": lambda seat, bet, die: die in (1, 6),
    "coin": lambda seat, bet, die: 0.5,
    "even bets": lambda seat, bet, die: die >= (2 if bet % 2 == 0 else 5),
    "brave when big": lambda seat, bet, die: die >= 6.5 - bet / 4,
    "middling bets": lambda seat, bet, die: die >= (2 if 8 <= bet <= 13 else 5),
    "wavy": lambda seat, bet, die: min(max(die - 3.5 + 2 * math.sin(bet), 0), 1),
    "blind to the die": lambda seat, bet, die: 1 - bet / 20,
    "wild bettor, shy caller": lambda seat, bet, die: seat is Seat.SB or die == 6,
    "shy bettor, wild caller": lambda seat, bet, die: seat is Seat.BB or die == 6,
    "big bluffs": lambda seat, bet, die: die >= 5 or (seat is Seat.SB and bet > 12 and die < 3),
}


def odd_opponents() -> dict[str, Strategy]:
    rng = np.random.default_rng(0)
    return {name: tabulate(rule) for name, rule in _RULES.items()} | {
        "random table": rng.random(SHAPE),
        "random pure table": rng.integers(2, size=SHAPE).astype(np.float64),
        "equilibrium, seats swapped": equilibrium()[::-1],
    }


def jumpy_opponents() -> dict[str, Strategy]:
    """The hardest kind: sensible at each bet, but one bet says little about the next."""
    cutoffs = np.random.default_rng(1).integers(2, 7, size=SHAPE[:2])
    rules: dict[str, Callable[[Seat, int, int], float]] = {
        "random cutoffs": lambda seat, bet, die: die >= int(cutoffs[seat, BETS.index(bet)]),
        "prime bets": lambda seat, bet, die: die >= (2 if bet in (3, 5, 7, 11, 13, 17) else 6),
        "round bets": lambda seat, bet, die: die >= (1 if bet % 5 == 0 else 5),
        "every third bet": lambda seat, bet, die: die >= (3, 5, 6)[bet % 3],
    }
    return {name: tabulate(rule) for name, rule in rules.items()}
