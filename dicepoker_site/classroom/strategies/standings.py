"""Everybody against everybody, exactly, in time that grows only with the number of students."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from dicepoker_site.classroom.projector.ranking import Place, is_upper_half
from dicepoker_site.classroom.strategies.evolution import Evolution, evolve
from dicepoker_site.classroom.strategies.sheet import Floats, Question, Sheet, Slider

# Results closer than this are equal: the rest is float error.
TIE = 1e-9


class Change(NamedTuple):
    """One slider, moved to one of its ends."""

    gain: float
    question: Question
    slider: Slider
    is_bolder: bool


class Result(NamedTuple):
    """One student's, in chips per hand."""

    won: float
    equilibrium_won: float  # in their place
    opponents: int
    place: Place | None  # only in the upper half
    change: Change | None  # the one that would have gained most, if any gains

    @property
    def beat_equilibrium(self) -> bool:
        return self.won > self.equilibrium_won + TIE


class Standings:
    """Arrays are by student, in the order of `students`. Results need two of them."""

    def __init__(self, sheet: Sheet, chosen: Mapping[int, Mapping[str, float]]) -> None:
        self.sheet, self.students = sheet, list(chosen)
        rows = [[chances[name] for name in sheet.names] for chances in chosen.values()]
        self.chances = np.array(rows, dtype=np.float64).reshape(-1, len(sheet.names))
        self.plans = sheet.plan(self.chances)

    def __len__(self) -> int:
        return len(self.students)

    @property
    def average(self) -> Floats:
        """The chances of one player who plays as a student drawn at random would."""
        return self.sheet.chances(self.plans.mean(axis=0))

    @cached_property
    def results(self) -> dict[int, Result]:
        """By student, from the first place down."""
        if len(self) < 2:
            return {}
        won = self._won_by(self.chances)
        equilibrium_won = self._won_by(self.sheet.equilibrium)
        in_order = np.sort(won)
        ahead = len(self) - np.searchsorted(in_order, won + TIE)
        behind = np.searchsorted(in_order, won - TIE)
        changes = self._best_changes(won)
        return {
            self.students[index]: Result(
                won=float(won[index]),
                equilibrium_won=float(equilibrium_won[index]),
                opponents=len(self) - 1,
                place=self._place(int(ahead[index]), int(behind[index])),
                change=changes[index],
            )
            for index in np.argsort(ahead, kind="stable").tolist()
        }

    @cached_property
    def equilibrium_place(self) -> int:
        """Had it been handed in too, so that every student had also played against it."""
        plans = np.vstack([self.plans, self.sheet.plan(self.sheet.equilibrium)])
        # A strategy breaks even against itself, so the sum may include it.
        won = plans @ (self.sheet.payoffs @ plans.sum(axis=0)) / len(self)
        return 1 + int((won > won[-1] + TIE).sum())

    @cached_property
    def evolution(self) -> Evolution:
        return evolve(self.plans, self.sheet.payoffs)

    @cached_property
    def _move_values(self) -> Floats:
        """What each move wins from the average of the other students: [student][move]."""
        others = (self.plans.sum(axis=0) - self.plans) / (len(self) - 1)
        return np.asarray(others @ self.sheet.payoffs.T)

    def _place(self, ahead: int, behind: int) -> Place | None:
        place = Place(ahead + 1, others=len(self) - 1 - ahead - behind, out_of=len(self))
        return place if is_upper_half(ahead, behind) else None

    def _won_by(self, chances: Floats) -> Floats:
        """What these chances win in each student's place."""
        return np.asarray(np.vecdot(self.sheet.plan(chances), self._move_values))

    def _best_changes(self, won: Floats) -> list[Change | None]:
        """A result is linear in each slider, so one of its two ends is its best position."""
        asked = [(each, slider) for each in self.sheet.questions for slider in each.sliders]
        tried, gains = [], []
        for index, (question, slider) in enumerate(asked):
            for is_bolder in False, True:
                changed = self.chances.copy()
                changed[:, index] = is_bolder
                tried.append((question, slider, is_bolder))
                gains.append(self._won_by(changed) - won)
        best = zip(np.argmax(gains, axis=0).tolist(), np.max(gains, axis=0).tolist(), strict=True)
        return [Change(gain, *tried[index]) if gain > TIE else None for index, gain in best]
