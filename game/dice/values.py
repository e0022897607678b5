"""Exact values of strategies, in chips per hand.

Axis names: b is the bet, i the small blind's die, j the big blind's die.
"""

import numpy as np

from game.dice.rules import BETS, BIG_BLIND, DICE, SMALL_BLIND, Seat, settle
from game.dice.strategy import Floats, Strategy, rows_of

# What the small blind wins at a showdown, [b][i][j].
SHOWDOWN = np.array(
    [[[settle(b, i, j, True, True).sb_payoff for j in DICE] for i in DICE] for b in BETS],
    dtype=np.float64,
)
# Gains this close to zero are rounding error: both actions are equally good.
TIE = 1e-9

# What a call changes for the small blind, who would otherwise have won the big blind.
_CALL_EFFECT = (SHOWDOWN - BIG_BLIND) / len(DICE)


def advantages(opponent: Strategy) -> Floats:
    """What playing on wins over folding, for each deal of [seat][bet - 3][die - 1].

    The big blind's entries count the deals where the opponent folded first as zero, so a
    strategy's value is linear in this table.
    """
    as_sb = SMALL_BLIND + BIG_BLIND + np.einsum("bij,bj->bi", _CALL_EFFECT, opponent[Seat.BB])
    as_bb = -np.einsum("bij,bi->bj", _CALL_EFFECT, opponent[Seat.SB])
    return np.array([as_sb, as_bb])


def values_by_bet(strategy: Strategy, opponent: Strategy) -> Floats:
    """What `strategy` wins from `opponent`, for each [seat][bet - 3]."""
    values: Floats = (strategy * advantages(opponent)).mean(axis=2)
    # Add what folding every hand would win.
    bet_rate = opponent[Seat.SB].mean(axis=1)
    values[Seat.SB] -= SMALL_BLIND
    values[Seat.BB] += SMALL_BLIND * (1 - bet_rate) - BIG_BLIND * bet_rate
    return values


def value(strategy: Strategy, opponent: Strategy, bets: range = BETS) -> float:
    """What `strategy` wins from `opponent`, averaged over seats and bets."""
    return float(values_by_bet(strategy, opponent)[:, rows_of(bets)].mean())


def best_response(opponent: Strategy) -> Strategy:
    """A strategy that wins the most from `opponent`. It folds where both actions tie."""
    return (advantages(opponent) > TIE).astype(np.float64)


def exploitability(strategy: Strategy, bets: range = BETS) -> float:
    """What a best response wins from `strategy`. Zero for an equilibrium."""
    return max(0.0, value(best_response(strategy), strategy, bets))
