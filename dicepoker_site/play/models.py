"""Matches, their hands, and running totals. Only `storage`, `turns` and `ladder` change them."""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from functools import cached_property
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models import F, Min, Q
from django.urls import reverse
from django.utils import timezone

from dicepoker_site.play.characters import Character
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.games.base import Game
from dicepoker_site.play.scoring import Scoring
from dicepoker_site.play.totals import HANDS_TO_JUDGE, Totals

RANKED_HANDS = 100
# An open ranked match ends by itself after this long, so that a bad start cannot be parked.
IDLE_LIMIT = timedelta(days=7)


class StoredTotals(models.Model, Totals):
    hands = models.PositiveIntegerField(default=0)
    chips = models.BigIntegerField(default=0)
    score = models.FloatField(default=0)
    par = models.FloatField(default=0, help_text="The best score that was possible.")
    squares = models.FloatField(default=0)
    cost = models.FloatField(default=0, help_text="What the decisions gave up.")
    stake = models.FloatField(default=0, help_text="What the worst decisions would have given up.")
    first_seat_hands = models.PositiveIntegerField(default=0)
    first_seat_score = models.FloatField(default=0)
    first_seat_par = models.FloatField(default=0)
    first_seat_squares = models.FloatField(default=0)

    class Meta:
        abstract = True


def new_seed() -> int:
    return secrets.randbits(63)


def match_topic(match_id: int) -> str:
    """What its open tables follow."""
    return f"match {match_id}"


class MatchQuerySet(models.QuerySet["Match"]):
    def begun(self) -> Self:
        """Without empty matches, but for open ranked ones: their first hand will count."""
        return self.filter(Q(hands__gt=0) | Q(kind=Match.Kind.RANKED, state=Match.State.OPEN))

    def scored(self) -> Self:
        """Those with a score to show (see `Match.shows_score`) that is the person's own work."""
        shown = Q(state=Match.State.CLOSED) | Q(kind=Match.Kind.PRACTICE, hints=True)
        return self.filter(shown, hands__gt=0, is_sealed=False).exclude(kind=Match.Kind.GUIDED)

    def practice(self, bot: str, game: str) -> Self:
        """Those that the lobby starts, as against a class's warm-up or a student's entry."""
        usual = self.filter(kind=Match.Kind.PRACTICE, hints=True, strategy__isnull=True)
        return usual.filter(game=game, bot=bot)

    def open_practice(self, bot: str, game: str, options: dict[str, Any]) -> "Match | None":
        """The practice match that is waiting at such a table, if there is one."""
        waiting = self.practice(bot, game).filter(state=Match.State.OPEN).order_by("-last_played")
        return next((match for match in waiting if match.options == options), None)

    def with_same_bot(self, match: "Match") -> Self:
        """The ranked matches among which one bot's hands were shared, by resigning."""
        return self.filter(player=match.player_id, kind=Match.Kind.RANKED, seed=match.seed)

    def best_accuracies(self) -> dict[str, float]:
        """By built-in bot, over matches that are long enough to judge."""
        judged = self.scored().filter(hands__gte=HANDS_TO_JUDGE, stake__gt=0, strategy__isnull=True)
        least = judged.order_by().values_list("bot").annotate(share=Min(F("cost") / F("stake")))
        return {bot: 100 * (1 - share) for bot, share in least}


class Match(StoredTotals):
    class Kind(models.TextChoices):
        PRACTICE = "practice"
        RANKED = "ranked"
        CLASS = "class"
        CHALLENGE = "challenge"
        GUIDED = "guided", "Guided start"

    class State(models.TextChoices):
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="matches")
    game = models.CharField(max_length=30, default=settings.DEFAULT_GAME)
    bot = models.CharField(max_length=200)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.PRACTICE)
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    hand_limit = models.PositiveIntegerField(null=True, blank=True)
    label = models.CharField(max_length=60, blank=True, help_text="Shown in place of its kind.")
    hints = models.BooleanField(default=True, help_text="Only practice ever has them.")
    strategy = models.JSONField(
        null=True, blank=True, help_text="If set, the opponent plays this table."
    )
    deals = models.JSONField(
        default=list, blank=True, help_text="Set in advance, one for each hand. Never shown."
    )
    options = models.JSONField(default=dict, blank=True, help_text="Only its game reads them.")
    seed = models.BigIntegerField(default=new_seed, help_text="The bots' secret. Never shown.")
    starting_seat = models.PositiveSmallIntegerField(default=0)
    prompt = models.PositiveIntegerField(default=0, help_text="The decision now being asked.")
    started = models.DateTimeField(default=timezone.now)
    last_played = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True, blank=True, help_text="No move counts after it.")
    timed_out = models.BooleanField(default=False)
    timed_out_hand = models.PositiveIntegerField(
        null=True, blank=True, help_text="The hand that the timeout folded, if one was waiting."
    )
    recalls = models.JSONField(
        null=True,
        blank=True,
        help_text="If its bot remembers: the ids of the matches that it knows.",
    )
    is_forgotten = models.BooleanField(default=False, help_text="No new match recalls it.")
    hands_left = models.PositiveIntegerField(
        default=0, help_text="Of a ranked match that ended early. Its bot stays for these."
    )
    is_sealed = models.BooleanField(
        default=False,
        help_text="Its score stays hidden and uncounted while its bot has hands left.",
    )

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game", "bot"],
                condition=Q(kind="ranked", state="open"),
                name="one_open_ranked_match_a_bot",
            )
        ]
        indexes = [
            models.Index(
                fields=["last_played"],
                condition=Q(kind="ranked", state="open"),
                name="open_ranked_matches_by_age",
            ),
            models.Index(
                fields=["deadline"],
                condition=Q(deadline__isnull=False, state="open"),
                name="open_matches_by_deadline",
            ),
        ]

    def __str__(self) -> str:
        return f"Match {self.pk} against {self.bot}"

    def get_absolute_url(self) -> str:
        return reverse("play:match", args=[self.pk])

    def finished_hands(self) -> "models.QuerySet[Hand]":
        return self.dealt.filter(chips__isnull=False).order_by("number")

    @property
    def site_game(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def rules(self) -> Sequence[str]:
        return self.site_game.rules_with(self.options)

    @property
    def scoring(self) -> Scoring:
        return self.site_game.scoring(self.bot)

    @property
    def luck(self) -> float:
        """In chips."""
        return self.scoring.luck(self)

    @cached_property
    def opponent(self) -> Character:
        """A student's entry is not the built-in bot whose name it may share."""
        if self.strategy and self.kind != self.Kind.CLASS:
            return Character(self.bot, self.bot)
        return self.site_game.character(self.bot)

    @property
    def lost_by_ending(self) -> str:
        if self.kind == self.Kind.CHALLENGE:
            return "You get one try at a challenge. Only the hands so far will be compared."
        return self.site_game.lost_by_ending(self)

    @property
    def cache_key(self) -> tuple[int, int]:
        """The seed is in it because a restored database can give an id to another match."""
        return self.pk, self.seed

    @property
    def kind_label(self) -> str:
        return self.label or self.get_kind_display()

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
    def is_overdue(self) -> bool:
        return self.deadline is not None and not self.is_closed and self.deadline <= timezone.now()

    @property
    def is_guided(self) -> bool:
        return self.kind == self.Kind.GUIDED

    @property
    def can_be_repeated(self) -> bool:
        """Whether the lobby could start another like it."""
        is_from_lobby = self.kind in (self.Kind.PRACTICE, self.Kind.RANKED) and not self.strategy
        return is_from_lobby and self.bot in self.site_game.bots

    @property
    def offers_hints(self) -> bool:
        return self.kind == self.Kind.PRACTICE and self.hints

    @property
    def feeds_memory(self) -> bool:
        """Whether the next practice match against its bot will recall it."""
        is_usual = self.offers_hints and not self.strategy and not self.is_forgotten
        return is_usual and self.bot in self.site_game.remembering_bots

    @property
    def shows_score(self) -> bool:
        """The score gives the bot away, so a match without hints keeps it until the end."""
        return self.is_revealed or self.offers_hints

    @property
    def shows_review(self) -> bool:
        return self.shows_score and self.site_game.has_review(self.bot)

    @property
    def is_revealed(self) -> bool:
        """Whether it has ended, and nothing about its bot needs to stay secret."""
        return self.is_closed and not self.is_sealed

    @property
    def is_continuation(self) -> bool:
        return self.is_ranked and self.hand_limit != RANKED_HANDS

    @property
    def bot_has_secret(self) -> bool:
        return self.site_game.has_secret(self.bot)


class Hand(models.Model):
    """Stored when dealt. `details` belongs to the game and holds secrets: show only its view."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="dealt", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1.")
    details = models.JSONField()
    chips = models.IntegerField(null=True, help_text="Empty until the hand has ended.")
    score = models.FloatField(null=True)
    par = models.FloatField(default=0, help_text="The best score that was possible.")
    times = models.JSONField(
        null=True, help_text="In a class: when each move was asked for and made, as Unix times."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_hand_a_number")
        ]

    def __str__(self) -> str:
        return f"Hand {self.number} of match {self.match_id}"


class Record(StoredTotals):
    """All of one player's ended ranked matches against one bot."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="records")
    game = models.CharField(max_length=30)
    bot = models.CharField(max_length=200)
    rating = models.FloatField(null=True, help_text="What its board ranks by, given enough hands.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "bot"], name="one_record_a_bot")
        ]
        indexes = [models.Index(fields=["game", "bot", "-rating", "-hands", "id"], name="ranking")]

    def __str__(self) -> str:
        return f"{self.player} against {self.bot}"


class BotRecord(StoredTotals):
    """Everybody's ended ranked matches against one bot, from the people's side."""

    game = models.CharField(max_length=30)
    bot = models.CharField(max_length=200)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "bot"], name="one_total_a_bot")]

    def __str__(self) -> str:
        return f"Everybody against {self.bot}"
