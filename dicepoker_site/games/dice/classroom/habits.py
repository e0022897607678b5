"""How a class plays dice. Tables are indexed like a strategy: [seat][bet - 3][die - 1]."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from dicepoker_site.classroom.projector.habits import Habits, Panel, Row
from dicepoker_site.games.dice.bets import bets_of
from dicepoker_site.play.decisions import Decision
from dicepoker_site.web.templatetags.figures import die as picture_of
from game.dice import BETS, DICE, Seat, Strategy, equilibrium, exploitability
from game.dice.strategy import SHAPE

BET_SIZES = (range(3, 8), range(8, 13), range(13, 19))
# With fewer decisions, a best response would mostly exploit noise.
DECISIONS_TO_EXPLOIT = 200
# A cell borrows this many decisions from its die at nearby bets, whose weight falls per chip.
BORROWED_DECISIONS = 12
NEARNESS = 0.6


class DiceHabits(Habits):
    """Each decision counts in two of its seat's bars: that of its die, and that of its bet."""

    def __init__(self, options: Mapping[str, int]) -> None:
        super().__init__(options)
        self.bets = bets_of(options)
        self.decisions, self.plays = np.zeros(SHAPE), np.zeros(SHAPE)

    def count(self, student: int, decision: Decision) -> None:
        at = decision.situation
        self.decisions[at.cell] += 1
        self.plays[at.cell] += decision.action != "fold"
        for group in at.die, next(size for size in BET_SIZES if at.bet in size):
            self.pools[at.seat, group].add(student, decision)

    def summary(self) -> dict[str, Any]:
        at_bet = f"At a bet of {self.bets[0]}" if len(self.bets) == 1 else ""
        panels = [
            Panel("Bets as small blind", self._rows(Seat.SB), at_bet),
            Panel("Calls as big blind", self._rows(Seat.BB), at_bet),
        ]
        return {"headline": self._headline(), "panels": panels}

    def table(self) -> list[Any] | None:
        return list(self.strategy().tolist()) if self.decisions.any() else None

    def strategy(self) -> Strategy:
        """The class as one player. Where it has hardly been, it is taken to play equilibrium."""
        nearness = NEARNESS ** np.abs(np.subtract.outer(BETS, BETS))
        nearby = (nearness @ self.plays + equilibrium() / 2) / (nearness @ self.decisions + 1 / 2)
        borrowed = BORROWED_DECISIONS
        strategy: Strategy = (self.plays + borrowed * nearby) / (self.decisions + borrowed)
        return strategy

    def leak(self) -> float | None:
        """About what a best response would win from the class, in chips per hand."""
        enough = self.decisions.sum() >= DECISIONS_TO_EXPLOIT
        return exploitability(self.strategy(), self.bets) if enough else None

    def _headline(self) -> str:
        if (leak := self.leak()) is None:
            return "How often do you bet, and how often do you call?"
        return f"A best response would beat you by about {leak:.2f} chips per hand"

    def _rows(self, seat: Seat) -> list[Row]:
        by_die = [(picture_of(die), self.pools[seat, die].bar) for die in DICE]
        if len(self.bets) == 1:
            return [Row(by_die)]
        by_size = [(f"{it[0]}–{it[-1]}", self.pools[seat, it].bar) for it in BET_SIZES]
        return [Row(by_die, "by die"), Row(by_size, "by size of bet")]
