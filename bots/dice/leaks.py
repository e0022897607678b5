"""Where a dice strategy loses most against the equilibrium, in words for its author."""

from itertools import groupby, product

import numpy as np

from bots.strategy_tables import Leak, costliest
from game.dice import BETS, DICE, Seat, Strategy, equilibrium
from game.dice.values import advantages

# One decision in a hundred is noise, or a learner's first hands.
_RARELY = 0.01


def largest_leaks(strategy: Strategy) -> list[Leak]:
    """The costliest habits, each one die in one seat. Costs are in chips per hand."""
    gain = advantages(equilibrium()).round(9)
    leaks = []
    for seat, die, folds in product(Seat, DICE, (True, False)):
        plays, gains = strategy[seat, :, DICE.index(die)], gain[seat, :, DICE.index(die)]
        how_often, loss = (1 - plays, gains) if folds else (plays, -gains)
        wrong = (loss > 0) & (how_often > _RARELY)
        cost = float((how_often * loss)[wrong].sum() / strategy.size)
        if wrong.any():
            verb = "folds" if folds else "bets" if seat is Seat.SB else "calls with"
            if how_often[wrong].min() < 1 - _RARELY:
                verb = f"sometimes {verb}"
            where = "small" if seat is Seat.SB else "big"
            bets = _ranges(np.array(BETS)[wrong].tolist())
            leaks.append(Leak(f"As {where} blind, it {verb} a {die} when the bet is {bets}", cost))
    return costliest(leaks)


def _ranges(numbers: list[int]) -> str:
    """[3, 4, 5, 9] becomes "3 to 5 or 9"."""
    steps = groupby(enumerate(numbers), key=lambda item: item[1] - item[0])
    runs = ([number for _, number in run] for _, run in steps)
    return " or ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs)
