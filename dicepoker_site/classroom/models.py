"""Classes, their students and their rounds. The hands are in `play`, which knows no class."""

from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.db.models.deletion import Collector
from django.urls import reverse
from django.utils import timezone

from dicepoker_site.classroom import codes
from dicepoker_site.classroom.class_game import ClassGame, class_games
from dicepoker_site.play.characters import Character
from dicepoker_site.play.models import Match
from dicepoker_site.players import nicknames
from dicepoker_site.players.models import Player

# A nickname, and the " (2)" that tells it from an earlier one.
NAME_LENGTH = nicknames.MAX_LENGTH + 8
STUDENT_ID_LENGTH = 64


def class_topic(class_id: int) -> str:
    """Announced when every phone in the class has a new screen."""
    return f"class {class_id}"


def seat_topic(student_id: int) -> str:
    return f"seat {student_id}"


def with_their_matches(collector: Collector, field: Any, students: Any, using: str) -> None:
    """Cascade to the students, and on to the matches and simulated players that they point at."""
    models.CASCADE(collector, field, students, using)
    played = Participation.objects.filter(student__in=students).values("match")
    collector.collect(Match.objects.filter(pk__in=played))
    collector.collect(Match.objects.filter(pk__in=students.values("practice")))
    simulated = students.filter(simulated=True).values("player")
    collector.collect(Player.objects.filter(pk__in=simulated, is_guest=True))


class Classroom(models.Model):
    class Screen(models.IntegerChoices):
        JOIN = 1, "Join"
        LIVE = 2, "Live"
        HABITS = 3, "How you play"
        TOP = 4, "Top players"
        ROUNDS = 5, "Rounds"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="classes")
    title = models.CharField(max_length=60)
    code = models.CharField(max_length=codes.CLASS_CODE_LENGTH, unique=True)
    created = models.DateTimeField(default=timezone.now)
    asks_for_id = models.BooleanField(default=False)
    joining_open = models.BooleanField(default=True)
    address = models.CharField(max_length=300, blank=True, help_text="Empty for this machine's.")
    screen = models.PositiveSmallIntegerField(choices=Screen, default=Screen.JOIN)
    revealed = models.BooleanField(default=False)
    shows_equilibrium = models.BooleanField(default=False)
    stage = models.PositiveIntegerField(default=0, help_text="Counts rounds' starts and ends.")
    cue = models.PositiveIntegerField(default=0, help_text="Counts the changes of screen.")
    projector_key = models.CharField(
        max_length=codes.RECOVERY_CODE_LENGTH,
        blank=True,
        help_text="Lets one computer without a login steer the projector. Empty once used.",
    )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("classroom:console", args=[self.code])

    @property
    def join_path(self) -> str:
        return reverse("classroom:seat", args=[self.code])

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)

    def latest_round(self) -> "Round | None":
        return self.rounds.last()

    def current_game(self) -> ClassGame[Any]:
        return game_of(self.latest_round())

    def lock(self) -> "Classroom":
        """Keep others from changing the class until the transaction ends. Returns it afresh."""
        return Classroom.objects.select_for_update(no_key=True).get(pk=self.pk)


class Student(models.Model):
    """A seat in a class. It can move to another player, along with its matches."""

    classroom = models.ForeignKey(Classroom, with_their_matches, related_name="students")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    joined_as = models.CharField(max_length=NAME_LENGTH)
    student_id = models.CharField(max_length=STUDENT_ID_LENGTH, blank=True)
    recovery_code = models.CharField(
        max_length=codes.RECOVERY_CODE_LENGTH, default=codes.new_recovery_code
    )
    hidden = models.BooleanField(default=False, help_text="The projector leaves out the name.")
    removed = models.BooleanField(default=False)
    simulated = models.BooleanField(default=False)
    played_by_server = models.BooleanField(default=False, help_text="As in a one-click rehearsal.")
    practice = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    revision = models.PositiveIntegerField(default=0, help_text="A change reloads the phone.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "player"], name="one_seat_a_player")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def spaced_recovery_code(self) -> str:
        return codes.spaced(self.recovery_code)


class Round(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    game = models.CharField(max_length=30, default=settings.DEFAULT_GAME)
    bot = models.CharField(max_length=200)
    hands = models.PositiveIntegerField()
    state = models.CharField(max_length=10, choices=Match.State, default=Match.State.OPEN)
    started = models.DateTimeField(default=timezone.now)
    rehearsing = models.BooleanField(default=False, help_text="The server has hands left to play.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["classroom", "number"], name="one_round_a_number")
        ]
        # Every process looks for these rounds twice a second.
        indexes = [models.Index(fields=["state"], condition=Q(rehearsing=True), name="rehearsals")]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def character(self) -> Character:
        return game_of(self).character(self.bot)

    @property
    def opponent(self) -> str:
        """For files, which know a bot by its name."""
        return self._with_game(self.bot)

    @property
    def opponent_title(self) -> str:
        return self._with_game(self.character.title)

    @property
    def has_accuracy(self) -> bool:
        return game_of(self).has_accuracy

    @property
    def is_open(self) -> bool:
        return self.state == Match.State.OPEN

    @property
    def is_closed(self) -> bool:
        return self.state == Match.State.CLOSED

    def _with_game(self, bot: str) -> str:
        """The site's default game goes without saying."""
        return bot if self.game == settings.DEFAULT_GAME else f"{bot} at {game_of(self).title}"


def game_of(round: Round | None) -> ClassGame[Any]:
    """The site's default game before the first round, and in place of one that was removed."""
    games = class_games()
    return games[round.game if round and round.game in games else settings.DEFAULT_GAME]


class Participation(models.Model):
    """One student's match in one round. It is made when the round starts, or when they join it."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="participations")
    student = models.ForeignKey(Student, models.CASCADE, related_name="participations")
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "student"], name="one_match_a_round")
        ]

    def __str__(self) -> str:
        return f"{self.student} in {self.round}"


class RefusedError(Exception):
    """Its text tells the person why."""
