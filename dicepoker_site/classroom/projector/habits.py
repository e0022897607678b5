"""How a class plays, in totals that give away nobody's own die.

Tables are indexed like a strategy: [seat][bet - 3][die - 1].
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from dicepoker_site.games.dice.hands import DiceView
from game.dice import BETS, DICE, Seat, Strategy, equilibrium, exploitability
from game.dice.strategy import SHAPE

# A rate needs this many students behind it, and so does each change to the rates.
CROWD = 3
BET_SIZES = (range(3, 8), range(8, 13), range(13, 19))
# With fewer decisions, a best response would mostly exploit noise.
DECISIONS_TO_EXPLOIT = 200
# A cell borrows this many decisions from its die at nearby bets, whose weight falls per chip.
BORROWED_DECISIONS = 12
NEARNESS = 0.6


class Group(NamedTuple):
    """Some of one seat's situations: a bar of the chart."""

    seat: Seat
    bets: range = BETS
    dice: range = DICE

    @property
    def cells(self) -> tuple[int, slice, slice]:
        return self.seat, _within(self.bets, BETS), _within(self.dice, DICE)


class Rate(NamedTuple):
    played: float
    equilibrium: float  # in the very situations that the class was dealt


def by_die(seat: Seat, die: int) -> Group:
    return Group(seat, dice=range(die, die + 1))


def by_size(seat: Seat, bet: int) -> Group:
    return Group(seat, bets=next(size for size in BET_SIZES if bet in size))


class Habits:
    def __init__(self) -> None:
        self.decisions, self.plays = np.zeros(SHAPE), np.zeros(SHAPE)
        self._students: dict[Group, set[int]] = defaultdict(set)
        self._held: dict[int, list[DiceView]] = defaultdict(list)

    def add(self, student: int, hand: DiceView) -> None:
        if hand.played is not None:
            self._held[student].append(hand)

    def publish(self, final: bool) -> None:
        """Count what was added. A lone player would move one bar, so they wait for a crowd."""
        if len(self._held) < CROWD and not final:
            return
        for student, hands in self._held.items():
            for hand in hands:
                cell = hand.seat, BETS.index(hand.bet), DICE.index(hand.die)
                self.decisions[cell] += 1
                self.plays[cell] += bool(hand.played)
                self._students[by_die(hand.seat, hand.die)].add(student)
                self._students[by_size(hand.seat, hand.bet)].add(student)
        self._held.clear()

    def rate(self, group: Group) -> Rate | None:
        """None until a crowd has been in these situations."""
        if len(self._students[group]) < CROWD:
            return None
        decisions = self.decisions[group.cells]
        ideal = np.average(equilibrium()[group.cells], weights=decisions)
        return Rate(float(self.plays[group.cells].sum() / decisions.sum()), float(ideal))

    def strategy(self) -> Strategy:
        """The class as one player. Where it has hardly been, it is taken to play equilibrium."""
        nearness = NEARNESS ** np.abs(np.subtract.outer(BETS, BETS))
        nearby = (nearness @ self.plays + equilibrium() / 2) / (nearness @ self.decisions + 1 / 2)
        borrowed = BORROWED_DECISIONS
        strategy: Strategy = (self.plays + borrowed * nearby) / (self.decisions + borrowed)
        return strategy

    def leak(self) -> float | None:
        """About what a best response would win from the class, in chips a hand."""
        enough = self.decisions.sum() >= DECISIONS_TO_EXPLOIT
        return exploitability(self.strategy()) if enough else None


def _within(part: range, whole: range) -> slice:
    return slice(part.start - whole.start, part.stop - whole.start)
