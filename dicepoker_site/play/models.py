"""Matches, their hands, and running totals. Only `storage` changes them."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

import bots
from game.statistics import Estimate, Tally, estimate

RANKED_HANDS = 100
# An open ranked match ends by itself after this long, so that a bad start cannot be parked.
IDLE_LIMIT = timedelta(days=7)


class Totals(models.Model):
    """Sums over finished hands. Scores are kept by seat, because intervals need that."""

    hands = models.PositiveIntegerField(default=0)
    chips = models.BigIntegerField(default=0)
    score = models.FloatField(default=0)
    par = models.FloatField(default=0, help_text="The best score that was possible.")
    squares = models.FloatField(default=0)
    first_seat_hands = models.PositiveIntegerField(default=0)
    first_seat_score = models.FloatField(default=0)
    first_seat_squares = models.FloatField(default=0)

    class Meta:
        abstract = True

    @property
    def skill(self) -> Estimate:
        """The mean score a hand, with its interval."""
        first = Tally(self.first_seat_hands, self.first_seat_score, self.first_seat_squares)
        rest = Tally(
            self.hands - first.count, self.score - first.total, self.squares - first.squares
        )
        return estimate(first, rest)

    @property
    def best_possible(self) -> float:
        return self.par / self.hands if self.hands else 0.0

    @property
    def luck(self) -> float:
        return self.chips - self.score

    def add_hand(self, seat: int, chips: int, score: float, par: float) -> None:
        self.hands += 1
        self.chips += chips
        self.score += score
        self.par += par
        self.squares += score**2
        if seat == 0:
            self.first_seat_hands += 1
            self.first_seat_score += score
            self.first_seat_squares += score**2

    def add(self, other: "Totals") -> None:
        for name in TOTALS:
            setattr(self, name, getattr(self, name) + getattr(other, name))


TOTALS = [field.name for field in Totals._meta.fields]


def new_seed() -> int:
    return secrets.randbits(63)


class Match(Totals):
    class Kind(models.TextChoices):
        PRACTICE = "practice"
        RANKED = "ranked"
        CLASS = "class"

    class State(models.TextChoices):
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="matches")
    game = models.CharField(max_length=30, default="dice")
    bot = models.CharField(max_length=200)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.PRACTICE)
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    hand_limit = models.PositiveIntegerField(null=True, blank=True)
    options = models.JSONField(default=dict, blank=True)
    seed = models.BigIntegerField(default=new_seed, help_text="The bots' secret. Never shown.")
    starting_seat = models.PositiveSmallIntegerField(default=0)
    prompt = models.PositiveIntegerField(default=0, help_text="The decision now being asked.")
    started = models.DateTimeField(default=timezone.now)
    last_played = models.DateTimeField(default=timezone.now)
    timed_out = models.BooleanField(default=False)
    timed_out_hand = models.PositiveIntegerField(
        null=True, blank=True, help_text="The hand that the timeout folded, if one was waiting."
    )

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game", "bot"],
                condition=models.Q(kind="ranked", state="open"),
                name="one_open_ranked_match_a_bot",
            )
        ]
        indexes = [
            models.Index(
                fields=["last_played"],
                condition=models.Q(kind="ranked", state="open"),
                name="open_ranked_matches_by_age",
            )
        ]

    def __str__(self) -> str:
        return f"Match {self.pk} against {self.bot}"

    def get_absolute_url(self) -> str:
        return reverse("play:match", args=[self.pk])

    @property
    def game_title(self) -> str:
        return bots.spec(self.game).title

    @property
    def is_closed(self) -> bool:
        return self.state == self.State.CLOSED

    @property
    def is_ranked(self) -> bool:
        return self.kind == self.Kind.RANKED

    @property
    def is_abandoned(self) -> bool:
        return (
            self.is_ranked and not self.is_closed and timezone.now() - self.last_played > IDLE_LIMIT
        )

    @property
    def offers_hints(self) -> bool:
        return self.kind == self.Kind.PRACTICE and bool(self.options.get("hints", True))

    @property
    def shows_score(self) -> bool:
        """The score gives the bot away, so a match without hints keeps it until the end."""
        return self.is_closed or self.offers_hints


class Hand(models.Model):
    """Stored when dealt. `details` belongs to the game and holds secrets: show only its view."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="dealt", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1.")
    details = models.JSONField()
    chips = models.IntegerField(null=True, help_text="Empty until the hand has ended.")
    score = models.FloatField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_hand_a_number")
        ]

    def __str__(self) -> str:
        return f"Hand {self.number} of match {self.match_id}"


class Record(Totals):
    """All of one player's ended ranked matches against one bot."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="records")
    game = models.CharField(max_length=30)
    bot = models.CharField(max_length=200)
    rating = models.FloatField(null=True, help_text="The mean score, once it is enough to rank.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "bot"], name="one_record_a_bot")
        ]
        indexes = [models.Index(fields=["game", "bot", "-rating", "-hands", "id"], name="ranking")]

    def __str__(self) -> str:
        return f"{self.player} against {self.bot}"


class BotRecord(Totals):
    """Everybody's ended ranked matches against one bot, from the people's side."""

    game = models.CharField(max_length=30)
    bot = models.CharField(max_length=200)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "bot"], name="one_total_a_bot")]

    def __str__(self) -> str:
        return f"Everybody against {self.bot}"
