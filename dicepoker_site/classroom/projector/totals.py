"""A round's running totals. A process keeps them, and reads only the hands that are new to it."""

from array import array
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from dicepoker_site.classroom.models import Round
from dicepoker_site.classroom.projector.habits import Habits
from dicepoker_site.games.dice.hands import DiceView
from dicepoker_site.play import storage
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Hand
from dicepoker_site.play.totals import Totals
from dicepoker_site.web.runtime import runtime

SHOWDOWNS = 5


class Showdown(NamedTuple):
    student: int
    hand: DiceView


class RoundTotals:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.everybody = Totals()
        self.by_student: dict[int, Totals] = {}
        self.chips = array("d", [0])  # running sums, one entry a hand
        self.scores = array("d", [0])
        self.showdowns: deque[Showdown] = deque(maxlen=SHOWDOWNS)
        self.habits = Habits()
        self._final_for: frozenset[int] | None = None

    def catch_up(self, round: Round, students: frozenset[int]) -> None:
        """Count the hands of these students, and of nobody else."""
        if students == self._final_for:
            return
        if not students >= self.by_student.keys():
            self.forget()
        spans, owners = [], {}
        for student, match, hands in round.entries.values_list("student", "match", "match__hands"):
            known = self.by_student[student].hands if student in self.by_student else 0
            if student in students and hands > known:
                spans.append((match, known, hands))
                owners[match] = student
        showdowns: deque[Showdown] = deque(maxlen=SHOWDOWNS)
        for hand in storage.hands_between(spans):
            view = self._add(owners[hand.match_id], hand)
            if view.shown_die:
                showdowns.append(Showdown(owners[hand.match_id], view))
        # A full list moves by one row a reading, or a busy hall would make it a blur.
        self.showdowns.extend(list(showdowns)[-max(1, SHOWDOWNS - len(self.showdowns)) :])
        self.habits.publish(final=round.is_closed)
        self._final_for = students if round.is_closed else None

    def _add(self, student: int, hand: Hand) -> DiceView:
        view: DiceView = GAMES["dice"].view(hand.number, hand.details)
        if student not in self.by_student:
            self.by_student[student] = Totals()
        for totals in self.everybody, self.by_student[student]:
            totals.add_hand(view.seat, hand.chips or 0, hand.score or 0, hand.details["par"])
        self.chips.append(self.everybody.chips)
        self.scores.append(self.everybody.score)
        self.habits.add(student, view)
        return view


@contextmanager
def totals_of(round: Round, students: frozenset[int]) -> Iterator[RoundTotals]:
    """Up to date, and for one thread at a time."""
    # The time is in the key because a restored database can give an id to another round.
    with runtime.round_totals.use((round.pk, round.started), RoundTotals) as totals:
        totals.catch_up(round, students)
        yield totals
