"""The one-click rehearsal: simulated students that the server plays itself.

All that they know is in the database, so any process can carry on for them.
"""

import logging
import random
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from dicepoker_site.classroom import roster, rounds
from dicepoker_site.classroom.models import Classroom, Entry, Round, Student, game_of
from dicepoker_site.play import storage, table
from dicepoker_site.play.models import Match
from dicepoker_site.players.guests import new_guest
from dicepoker_site.players.models import Player
from dicepoker_site.web.limits import Limit

logger = logging.getLogger(__name__)

COUNT = 30
# Quicker than people, so that a trial round takes about half a minute.
THINKING_SECONDS = (0.1, 1.0)
REHEARSALS = Limit("rehearsals", most=10, minutes=10)


@transaction.atomic
def fill(classroom: Classroom) -> None:
    classroom.lock()
    if classroom.students.filter(stand_in=True).exists():
        return
    REHEARSALS.spend(classroom.owner_id)
    names = list(classroom.students.values_list("name", flat=True))
    for player in Player.objects.bulk_create([new_guest() for _ in range(COUNT)]):
        name = roster.distinct_name(player.nickname, names)
        names.append(name)
        classroom.students.create(
            player=player, name=name, joined_as=name, simulated=True, stand_in=True
        )
    rounds.enter(classroom, classroom.students.filter(stand_in=True).select_related("player"))


@transaction.atomic
def clear(classroom: Classroom) -> None:
    """Delete every simulated student, and the rounds that nobody else played."""
    classroom.lock()
    # A match has a prompt once a phone has shown it.
    attended = Entry.objects.filter(student__simulated=False, match__prompt__gt=0).values("round")
    rehearsed = classroom.rounds.filter(entries__student__simulated=True).exclude(pk__in=attended)
    if unwanted := set(rehearsed.values_list("pk", flat=True)):
        matches = Entry.objects.filter(round__in=unwanted).values_list("match", flat=True)
        storage.delete_matches(matches)
        classroom.rounds.filter(pk__in=unwanted).delete()
        rounds.next_stage(classroom)
    simulated = classroom.students.filter(simulated=True)
    Player.objects.filter(pk__in=simulated.values("player"), is_guest=True).delete()
    simulated.delete()
    if not classroom.rounds.exists():
        rounds.cue(classroom, screen=Classroom.Screen.JOIN, revealed=False, shows_equilibrium=False)


def move_all() -> None:
    rehearsing = Student.objects.filter(stand_in=True).values("classroom")
    for round in Round.objects.filter(state=Match.State.OPEN, classroom__in=rehearsing):
        try:
            move(round)
        except Match.DoesNotExist:
            pass  # The lecturer ended the rehearsal during this turn.
        except Exception:
            logger.exception("The simulated students of round %s could not move", round.pk)


def move(round: Round) -> None:
    """One decision by each stand-in that has thought for long enough."""
    playing = round.entries.filter(student__stand_in=True, match__state=Match.State.OPEN)
    for entry in playing.select_related("match"):
        thinking = timedelta(seconds=random.uniform(*THINKING_SECONDS))
        if timezone.now() - entry.match.last_played < thinking:
            continue
        shown = table.look(entry.match)
        # Between hands there is nothing to choose, and any answer deals the next.
        fields = game_of(round).simulated_move(entry.student_id, shown.hand) if shown.hand else {}
        table.act(entry.match, shown.match.prompt, fields)
