"""The equilibrium of dice poker, in exact fractions.

Playing a low die while folding a higher one is dominated, so a sensible strategy is one number,
its *width*: a width of 2.5 plays 6 and 5 always and 4 half the time. Each player takes the
width whose worst case is best. Where a whole interval of widths ties, we take its middle.
"""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.dice.rules import BETS, DICE, Seat, settle
from game.dice.strategy import Strategy, tabulate

_WHOLE_WIDTHS = range(len(DICE) + 1)


class Solution(NamedTuple):
    sb_value: Fraction
    sb: tuple[Fraction, ...]
    bb: tuple[Fraction, ...]


@cache
def equilibrium() -> Strategy:
    """The undominated equilibrium for both seats and every bet."""
    plays = {bet: (solve(bet).sb, solve(bet).bb) for bet in BETS}
    return tabulate(lambda seat, bet, die: float(plays[bet][seat][die - DICE.start]))


@cache
def solve(bet: int) -> Solution:
    """The small blind's value and both players' probabilities, by die, at one bet."""
    sb_width, sb_total = _safest_width(_payoff_totals(bet, Seat.SB))
    bb_width, _ = _safest_width(_payoff_totals(bet, Seat.BB))
    return Solution(sb_total / len(DICE) ** 2, _by_die(sb_width), _by_die(bb_width))


def _by_die(width: Fraction) -> tuple[Fraction, ...]:
    return tuple(min(max(width - (DICE[-1] - die), Fraction(0)), Fraction(1)) for die in DICE)


def _payoff_totals(bet: int, seat: Seat) -> list[list[int]]:
    """What `seat` wins over all 36 rolls, for each [own whole width][opposing whole width]."""

    def total(sb_width: int, bb_width: int) -> int:
        return sum(
            settle(bet, i, j, i > DICE[-1] - sb_width, j > DICE[-1] - bb_width).payoff(seat)
            for i in DICE
            for j in DICE
        )

    return [
        [total(own, other) if seat is Seat.SB else total(other, own) for other in _WHOLE_WIDTHS]
        for own in _WHOLE_WIDTHS
    ]


def _safest_width(payoffs: list[list[int]]) -> tuple[Fraction, Fraction]:
    """The width with the best worst case, and that worst case.

    Between two whole widths, the payoff against each reply is a straight line. So the worst case
    peaks at a whole width, or where the lines of two neighboring replies cross.
    """
    worst_case = {Fraction(width): Fraction(min(row)) for width, row in enumerate(payoffs)}
    for width, (row, next_row) in enumerate(pairwise(payoffs)):
        lines = [(start, end - start) for start, end in zip(row, next_row, strict=True)]
        for (start, slope), (other_start, other_slope) in pairwise(lines):
            if slope == other_slope:
                continue
            crossing = Fraction(other_start - start, slope - other_slope)
            if 0 < crossing < 1:
                worst_case[width + crossing] = min(at + rise * crossing for at, rise in lines)
    best = max(worst_case.values())
    safest = [width for width, payoff in worst_case.items() if payoff == best]
    return (min(safest) + max(safest)) / 2, best
