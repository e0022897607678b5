"""Start, pause and end rounds, and give each student their match."""

from collections.abc import Iterable

from django.conf import settings
from django.db import transaction
from django.db.models import F

from dicepoker_site.classroom.models import (
    Classroom,
    Participation,
    RefusedError,
    Round,
    Student,
    class_topic,
)
from dicepoker_site.play import storage
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Match
from dicepoker_site.web import topics

MAX_ROUNDS = 50


@transaction.atomic
def start(
    classroom: Classroom, number: int, bot: str, hands: int, game: str = settings.DEFAULT_GAME
) -> None:
    """End the running round and start round `number`. A second click changes nothing."""
    classroom.lock()
    latest = classroom.latest_round()
    wanted = {"number": number, "game": game, "bot": bot, "hands": hands}
    if classroom.rounds.filter(**wanted, state=Match.State.OPEN):
        return
    if number != next_number(latest):
        raise RefusedError(
            f"Round {number} was not started: the class had moved on, perhaps from another console."
        )
    if number > MAX_ROUNDS:
        raise RefusedError(f"A class has at most {MAX_ROUNDS} rounds. Start a new class.")
    if latest:
        set_state(classroom, latest.number, Match.State.CLOSED)
    classroom.rounds.create(**wanted)
    enter(classroom, classroom.students.filter(removed=False))
    next_stage(classroom)
    cue(classroom, screen=Classroom.Screen.LIVE, revealed=False, shows_equilibrium=False)


def next_number(latest: Round | None) -> int:
    return latest.number + 1 if latest else 1


@transaction.atomic
def set_state(classroom: Classroom, number: int, state: Match.State) -> None:
    """Pause, resume or end a round. One that has ended stays so."""
    classroom.lock()
    running = classroom.rounds.filter(number=number).exclude(state=Match.State.CLOSED).first()
    if running is None:
        if state != Match.State.CLOSED:
            raise RefusedError(f"Round {number} has already ended.")
        return
    running.state = state
    running.save(update_fields=["state"])
    if running.is_closed:
        next_stage(classroom)
    participations = running.participations.all()
    if state == Match.State.OPEN:
        participations = participations.filter(student__removed=False)
    storage.set_state(participations.values_list("match", flat=True), state)


def next_stage(classroom: Classroom) -> None:
    """Send every phone back to its seat. A pause needs none of this: it reaches the tables."""
    Classroom.objects.filter(pk=classroom.pk).update(stage=F("stage") + 1)
    topics.announce([class_topic(classroom.pk)])


def cue(classroom: Classroom, **changes: int | bool) -> None:
    """Change what the projectors show, even those that a viewer took elsewhere."""
    Classroom.objects.filter(pk=classroom.pk).update(cue=F("cue") + 1, **changes)


def enter(classroom: Classroom, students: Iterable[Student]) -> None:
    """Give each student a match in the running round, if there is one. Hold the class's lock.

    A whole hall asks for its tables in the same second, so their matches are made beforehand.
    """
    round = classroom.latest_round()
    if round is None or round.is_closed:
        return
    terms = {"kind": Match.Kind.CLASS, "state": round.state, "hand_limit": round.hands}
    students = list(students)
    players = [student.player_id for student in students]
    matches = storage.start_matches(players, round.bot, round.game, label=str(round), **terms)
    Participation.objects.bulk_create(
        Participation(round=round, student=student, match=match)
        for student, match in zip(students, matches, strict=True)
    )
    if any(student.played_by_server for student in students):
        classroom.rounds.filter(pk=round.pk).update(rehearsing=True)


def unfinished_matches(students: Iterable[Student]) -> dict[int, Match]:
    """By student. Each has at most one, since ending a round closes its matches."""
    theirs = Participation.objects.filter(student__in=students, match__game__in=GAMES)
    unfinished = theirs.exclude(match__state=Match.State.CLOSED).select_related("match")
    return {each.student_id: each.match for each in unfinished}


@transaction.atomic
def practice_match(student: Student) -> Match | None:
    """None for a removed student."""
    student.classroom.lock()
    student.refresh_from_db(fields=["player", "practice", "removed"])
    if student.removed:
        return None
    if student.practice is None or student.practice.is_closed:
        game = student.classroom.current_game()
        bot = game.practice_bot or game.default_bot
        student.practice = storage.start_match(student.player, bot, game.name, hints=False)
        student.save(update_fields=["practice"])
    return student.practice
