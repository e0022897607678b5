"""What `play` needs from a game. A game can import this before Django is set up."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from django.urls import reverse

import bots
from bots.base import Bot
from dicepoker_site.play.characters import Character, character_of
from dicepoker_site.play.decisions import Decision
from dicepoker_site.play.scoring import Scoring
from dicepoker_site.web.spreadsheets import Row

if TYPE_CHECKING:
    from dicepoker_site.play.models import Match, MatchQuerySet

Details = dict[str, Any]  # a hand, as it is stored: JSON
Opponents = TypeVar("Opponents")


class IllegalActionError(Exception):
    """Its text tells the person why."""


@dataclass(frozen=True)
class Result:
    """How a hand ended for the person. `par` is the best score that was possible."""

    chips: int
    score: float
    par: float = 0.0


@dataclass(frozen=True)
class Step:
    """A hand that waits for the person's decision, or has a result."""

    details: Details
    result: Result | None = None


class Game(ABC, Generic[Opponents]):
    """No method that plays a hand touches the database, or changes the `details` it is given."""

    name: str  # of its `bots.GameSpec`
    default_bot: str
    rules: Sequence[str] = ()  # a few short steps, shown at the table and on a waiting phone
    lobby_template = "play/lobby.html"
    template = "play/_table.html"
    help_template = ""  # below the table
    review_template = ""  # on an ended match's summary
    review_page = "review/review.html"  # against a bot for which it `has_review`
    picture_template = ""  # what the person held at `decision`, small enough for a list
    section = "play"  # of the site's header, which is marked on its pages
    faces = ""  # the static folder with a NAME.svg for each bot
    stylesheets: Sequence[str] = ()
    scripts: Sequence[str] = ()
    # If so, a finished hand stays on the table at a prompt of its own, and any answer to that
    # prompt deals the next. For games whose endings take the place of the next deal on the screen.
    waits_between_hands = False
    thinks_slowly = False  # If so, its bots share a thread apart from the quick tables.
    remembering_bots: Collection[str] = ()  # In practice, these `recall` earlier matches.
    most_hands_recalled = 10_000  # A table waits for them when it opens.
    adjusts_for_luck = False
    has_accuracy = False  # If so, the values of its `decisions` are exact.
    score_title = "Win rate"
    score_unit = "chips per hand"
    score_per_chip = 1.0  # in that unit, for a hand that is worth one chip
    score_digits = 2
    score_explanation = "The score is the chips that you win in an average hand."
    export_header: Sequence[str] = ("what happened",)

    @property
    def title(self) -> str:
        return bots.spec(self.name).title

    @property
    def bots(self) -> Mapping[str, type[Bot]]:
        return bots.available(self.name)

    @property
    def characters(self) -> list[Character]:
        return [self.character(name) for name in self.bots]

    @property
    def lobby_url(self) -> str:
        """The page where its matches are started."""
        return reverse("play:lobby", args=[self.name])

    def character(self, bot: str) -> Character:
        """A bot that was retired keeps its name, and gets a plain face."""
        known = self.bots.get(bot)
        return character_of(known, self.faces) if known else Character(bot, bot)

    def scoring(self, bot: str) -> Scoring:
        """Pages ask this, so that a game can take out the luck against only some of its bots."""
        return Scoring(
            self.score_title, self.score_explanation, self.adjusts_for_luck, self.score_per_chip
        )

    def lobby_context(self, matches: "MatchQuerySet") -> dict[str, Any]:
        """What its own `lobby_template` adds, given the visitor's matches."""
        return {}

    def options(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """A practice match's options, from the form that starts it. May raise ValueError."""
        return {}

    def why_not_with(self, bot: str, options: Mapping[str, Any]) -> str:
        """Why this bot cannot play a practice match with these options. Empty if it can."""
        return ""

    def rules_with(self, options: Mapping[str, Any]) -> Sequence[str]:
        """`rules`, for a game in which `Match.options` change them."""
        return self.rules

    def opponents(self, match: "Match") -> Opponents:
        """The match's bots, with empty memories."""
        return cast(Opponents, bots.create(match.bot, self.name, match.seed))

    def recall(self, opponents: Opponents, hands: Iterable[Details]) -> None:
        """Show one of the `remembering_bots` up to thousands of finished hands, oldest first."""
        for details in hands:
            self.observe(opponents, details)

    def has_review(self, bot: str) -> bool:
        return False

    def has_secret(self, bot: str) -> bool:
        """Whether a score or a review would give away how this bot goes on to play."""
        return False

    def is_fair(self, bot: str, seed: int) -> bool:
        """Whether this seed makes the bot about as hard as usual, as a leaderboard needs."""
        return True

    @abstractmethod
    def deal(self, opponents: Opponents, turn: int) -> Step:
        """A new hand, played up to the person's first decision. Their seat is `turn % 2`."""

    def deal_with(self, opponents: Opponents, turn: int, options: Mapping[str, Any]) -> Step:
        """As `deal`, for a game in which `Match.options` change what is dealt."""
        return self.deal(opponents, turn)

    def deal_as_set(self, opponents: Opponents, turn: int, deal: Any) -> Step:
        """As `deal`, but with one of `Match.deals` in place of chance."""
        raise NotImplementedError(f"{self.title} has no set deals.")

    @abstractmethod
    def act(self, opponents: Opponents, details: Details, fields: Mapping[str, str]) -> Step:
        """Apply the person's form, then play up to their next decision."""

    def forfeit(self, opponents: Opponents, details: Details) -> Step:
        """The next move of a person who has left: a fold, or else what is nearest to one."""
        return self.act(opponents, details, {"action": self.view(0, details).actions[0]})

    def lost_by_ending(self, match: "Match") -> str:
        """What ending this unranked match would cost the person, who is then asked first."""
        if self.waits_between_hands:
            return "Ending the match folds a hand in play. Between hands, it costs nothing."
        return ""

    def observe(self, opponents: Opponents, details: Details) -> None:
        """Show the bots a finished hand, as far as they may know it. Fixed bots need none."""

    @abstractmethod
    def view(self, number: int, details: Details) -> Any:
        """What the person may know of a hand. Pages and exports get nothing else.

        A view has `number` and `chips`, and once finished a `line` that tells the hand.
        The plain table also shows its `situation`, and a button for each of its `actions`, of
        which the most cautious comes first.
        """

    def export_row(self, view: Any) -> Row:
        """The cells under `export_header`."""
        return [view.line]

    def decisions(self, number: int, details: Details) -> Sequence[Decision]:
        """The person's choices in a finished hand. A game without exact values gives none."""
        return []
