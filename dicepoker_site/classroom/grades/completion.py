"""How much of each round each student did. docs/how-to/grade-a-class.md has the rule in words."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from statistics import fmean, median_high
from typing import NamedTuple

from django.utils import timezone

from dicepoker_site.classroom.homework.schedule import deadlines
from dicepoker_site.classroom.models import (
    ChosenStrategy,
    Classroom,
    Departure,
    Participation,
    Round,
    Student,
)
from dicepoker_site.classroom.roster import shared_ids

COMPLETE = 100.0
# Long enough for one slow decision.
STILL_PLAYING = timedelta(seconds=30)
# A slow student may be this many times slower than the median. One last tap is still not enough.
SLOWNESS_ALLOWED = 3
# A round was probably a trial or a mistake if a smaller share of the class played it,
FEW_PLAYERS = 1 / 3
# or if it was stopped before this many hands. One tap can end several, since the bot folds too.
FEW_HANDS = 5


class Work(NamedTuple):
    hands: int
    last_played: datetime


class Column:
    """One round, for the graded students."""

    def __init__(
        self,
        round: Round,
        work: dict[int, Work],
        departures: Collection[Departure],
        class_size: int,
    ) -> None:
        self.round, self.work, self.now = round, work, timezone.now()
        self.goal = round.goal or round.hands
        if work and round.kind == Round.Kind.LIVE and not round.goal:
            self.goal = median_high(each.hands for each in work.values())
        self.stopped = self.now if round.is_open else round.stopped
        self.deadlines = deadlines(round) if round.is_homework else None
        self.players = len(work) + sum(str(round.pk) in each.completion for each in departures)
        self.is_slight = not round.is_homework and (
            self.players < FEW_PLAYERS * class_size or self.goal < min(FEW_HANDS, round.hands)
        )

    @property
    def is_graded(self) -> bool:
        if self.round.grading == Round.Grading.AUTOMATIC:
            return not self.is_slight
        return self.round.grading == Round.Grading.GRADED

    @property
    def counts(self) -> bool:
        return self.is_graded and (self.round.is_homework or self.players > 0)

    @property
    def awaits_teacher(self) -> bool:
        """Somebody played it, but too little for it to count unless a teacher says so."""
        return self.round.grading == Round.Grading.AUTOMATIC and self.is_slight and self.players > 0

    def hands_of(self, seat: int) -> int:
        return self.work[seat].hands if seat in self.work else 0

    def completion(self, seat: int) -> float:
        """In percent."""
        if seat not in self.work:
            return 0.0
        if self.round.is_strategy:
            return COMPLETE
        hands, last_played = self.work[seat]
        needed = self.goal
        if not self.round.is_homework and self._was_near_the_stop(last_played):
            needed = ceil(needed / SLOWNESS_ALLOWED)
        return min(COMPLETE, COMPLETE * hands / needed)

    def cell(self, person: Student | Departure) -> "Cell":
        if isinstance(person, Departure):
            percent = person.completion.get(str(self.round.pk), 0.0)
            deadline = self.round.deadline
        else:
            percent = self.completion(person.pk)
            deadline = None if self.deadlines is None else self.deadlines[person.pk]
        return Cell(percent, is_due=deadline is None or deadline <= self.now)

    def _was_near_the_stop(self, last_played: datetime) -> bool:
        """Rounds from the first release do not say when they stopped."""
        return self.stopped is not None and self.stopped - last_played <= STILL_PLAYING


class Cell(NamedTuple):
    percent: float
    is_due: bool

    @property
    def grade(self) -> float | None:
        """None for homework that can still be finished."""
        return round(self.percent, 1) if self.is_due or self.percent == COMPLETE else None


@dataclass(frozen=True)
class GradeLine:
    """A graded student, or one who has left."""

    person: Student | Departure
    cells: list[Cell]  # one for each round that counts
    shares_id: bool

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def student_id(self) -> str:
        return self.person.student_id

    @property
    def has_left(self) -> bool:
        return isinstance(self.person, Departure)

    @property
    def flags(self) -> list[str]:
        marks = {"left": self.has_left, "duplicate ID": self.shares_id}
        return [mark for mark, applies in marks.items() if applies]

    @property
    def overall(self) -> float | None:
        graded = [cell.percent for cell in self.cells if cell.grade is not None]
        return round(fmean(graded), 1) if graded else None


class Grades:
    """A whole class, in five queries and one for each piece of homework."""

    def __init__(self, classroom: Classroom) -> None:
        self.students = list(classroom.students.graded().order_by("pk"))
        self.departures = list(classroom.departures.order_by("pk"))
        self.people: list[Student | Departure] = [*self.students, *self.departures]
        work = _work_by_round(classroom)
        self.columns = [
            Column(round, work[round.pk], self.departures, len(self.people))
            for round in classroom.rounds.all()
        ]
        self.counted = [column for column in self.columns if column.counts]
        self._shared_ids = shared_ids(person.student_id for person in self.people)

    @property
    def lines(self) -> list[GradeLine]:
        return [self.line(person) for person in self.people]

    def line(self, person: Student | Departure) -> GradeLine:
        cells = [column.cell(person) for column in self.counted]
        return GradeLine(person, cells, person.student_id in self._shared_ids)

    def fix_goals(self) -> None:
        """Call this before a seat's hands are deleted, or the medians would move others' grades."""
        for column in self.columns:
            round = column.round
            if column.work and round.kind == Round.Kind.LIVE and round.is_closed and not round.goal:
                Round.objects.filter(pk=round.pk).update(goal=column.goal)


def _work_by_round(classroom: Classroom) -> defaultdict[int, dict[int, Work]]:
    """By round and then by student, for the graded students who did anything."""
    work: defaultdict[int, dict[int, Work]] = defaultdict(dict)
    graded = classroom.students.graded()
    played = Participation.objects.filter(student__in=graded, match__hands__gt=0)
    for round, seat, hands, when in played.values_list(
        "round", "student", "match__hands", "match__last_played"
    ):
        work[round][seat] = Work(hands, when)
    chosen = ChosenStrategy.objects.filter(student__in=graded)
    for round, seat, when in chosen.values_list("round", "student", "changed"):
        work[round][seat] = Work(0, when)
    return work
