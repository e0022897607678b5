"""Which of `mystery`'s styles may be drawn for a ranked match.

Left to chance, its best possible score runs from 0.1 to 1.7 chips per hand, and playing the
equilibrium against it earns an accuracy from 77 to 98. Ranked styles lie at the middle of both.
"""

import numpy as np

from game.dice import Strategy, best_response, equilibrium, value
from game.dice.values import advantages

BEST_SCORE = (0.5, 0.6)
EQUILIBRIUM_ACCURACY = (93.7, 95.3)


def is_fair(style: Strategy) -> bool:
    best = value(best_response(style), style)
    cost, stake = best - value(equilibrium(), style), float(np.abs(advantages(style)).mean())
    accuracy = 100 * (1 - cost / stake)
    return _is_within(best, BEST_SCORE) and _is_within(accuracy, EQUILIBRIUM_ACCURACY)


def _is_within(figure: float, bounds: tuple[float, float]) -> bool:
    return bounds[0] <= figure <= bounds[1]
