"""A student's homework, as their pages show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import cast

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from dicepoker_site.classroom.class_game import class_games
from dicepoker_site.classroom.models import Extension, Participation, Round, Student
from dicepoker_site.play.models import Match

# Of homework that is over, a lobby shows this many. The rest is a link away.
RECENT = 2
# A browser's timer overflows after 24 days.
LONGEST_WAIT = timedelta(days=1)
_CARD_FIELDS = ["round", "student", "match__hands", "match__cost", "match__stake"]


@dataclass(frozen=True)
class Card:
    """One piece of homework, for one student."""

    round: Round
    student: Student
    match: Match | None  # once they have begun
    extension: datetime | None

    @property
    def deadline(self) -> datetime:
        usual = cast(datetime, self.round.deadline)
        return max(usual, self.extension or usual)

    @property
    def is_extended(self) -> bool:
        return self.deadline != self.round.deadline

    @property
    def hands(self) -> int:
        return self.match.hands if self.match else 0

    @cached_property
    def state(self) -> str:
        if self.hands >= self.round.hands:
            return "done"
        if self.deadline <= timezone.now():
            return "unfinished" if self.hands else "missed"
        return "upcoming" if self.round.is_upcoming else "open"

    @property
    def is_over(self) -> bool:
        return self.state not in ("open", "upcoming")

    @property
    def changes_in(self) -> int:
        """Seconds until just after it opens or closes. 0 once it is over."""
        if self.is_over:
            return 0
        moment = self.round.opens if self.state == "upcoming" else self.deadline
        wait = cast(datetime, moment) - timezone.now() + timedelta(seconds=1)
        return max(1, round(min(wait, LONGEST_WAIT).total_seconds()))

    @property
    def url(self) -> str:
        return reverse(
            "classroom:assignment", args=[self.student.classroom.code, self.round.number]
        )


class Cards(list[Card]):
    """One student's, newest first."""

    @property
    def due(self) -> list[Card]:
        """Those that they can play now, the most urgent first."""
        return sorted((card for card in self if card.state == "open"), key=lambda c: c.deadline)

    @property
    def current(self) -> list[Card]:
        """What is due, what opens next, and what is just over."""
        upcoming = [card for card in self if card.state == "upcoming"]
        upcoming.sort(key=lambda card: cast(datetime, card.round.opens))
        over = [card for card in self if card.is_over]
        over.sort(key=lambda card: card.deadline, reverse=True)
        return self.due + upcoming[:1] + over[:RECENT]

    @property
    def changes_in(self) -> int:
        return min((card.changes_in for card in self if not card.is_over), default=0)


def homework_of(students: Sequence[Student]) -> dict[int, Cards]:
    """By student. A whole hall asks at once, so this takes at most three queries."""
    classes = {student.classroom_id for student in students}
    playable = Round.objects.kept().homework().filter(game__in=class_games())
    assigned = list(playable.filter(classroom__in=classes).defer("strategy").order_by("-number"))
    theirs = {"round__in": assigned, "student__in": students}
    begun = Participation.objects.filter(**theirs).select_related("match").only(*_CARD_FIELDS)
    matches = {(each.round_id, each.student_id): each.match for each in begun}
    extensions = Extension.objects.filter(**theirs)
    extended = {(each.round_id, each.student_id): each.deadline for each in extensions}

    def card(round: Round, student: Student) -> Card:
        key = round.pk, student.pk
        return Card(round, student, matches.get(key), extended.get(key))

    return {
        student.pk: Cards(
            card(round, student) for round in assigned if round.classroom_id == student.classroom_id
        )
        for student in students
    }


def banner(student: Student, match: Match) -> str:
    """Above a homework's table, result and review. It follows no socket, so no round interrupts."""
    cards = homework_of([student])[student.pk]
    context = {
        "student": student,
        "card": next((card for card in cards if card.match == match), None),
        "running": student.classroom.rounds.running().first(),
    }
    return render_to_string("classroom/homework/_banner.html", context)
