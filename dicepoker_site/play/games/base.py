"""What `play` needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.urls import reverse

import bots
from bots.base import Bot
from dicepoker_site.play.models import Match
from dicepoker_site.web.spreadsheets import Row

Details = dict[str, Any]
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
    """None of these methods touches the database, or changes the `details` that it is given."""

    name: str
    title: str
    default_bot: str
    template: str
    help_template: str  # below a practice table
    review_template: str  # on an ended match's summary
    stylesheets: Sequence[str] = ()
    scripts: Sequence[str] = ()
    # If so, a finished hand stays on the table at a prompt of its own, and any answer to that
    # prompt deals the next. For games whose endings take the place of the next deal on the screen.
    waits_between_hands = False
    adjusts_for_luck = False
    score_title: str
    score_unit: str
    score_digits: int
    score_explanation: str
    export_header: Sequence[str]
    # Each kind of game thinks on its own threads, so that a slow one cannot hold up the others.
    threads: Executor

    @property
    def bots(self) -> Mapping[str, type[Bot]]:
        return bots.available(self.name)

    @property
    def lobby_url(self) -> str:
        """The page where its matches are started."""
        return reverse("play:home")

    def options(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """A practice match's options, from the form that starts it. May raise ValueError."""
        return {}

    @abstractmethod
    def opponents(self, match: Match) -> Opponents:
        """The match's bots, with empty memories."""

    @abstractmethod
    def deal(self, opponents: Opponents, turn: int) -> Step:
        """A new hand, played up to the person's first decision. `turn` rotates the seats."""

    @abstractmethod
    def act(self, opponents: Opponents, details: Details, fields: Mapping[str, str]) -> Step:
        """Apply the person's form, then play up to their next decision."""

    @abstractmethod
    def forfeit(self, opponents: Opponents, details: Details) -> Step:
        """End the hand by folding for a person who has left."""

    @abstractmethod
    def observe(self, opponents: Opponents, details: Details) -> None:
        """Show the bots a finished hand, as far as they may know it."""

    @abstractmethod
    def view(self, number: int, details: Details) -> Any:
        """What the person may know of a hand. Pages and exports get nothing else.

        The view of a finished hand has a `line`: safe HTML for the list of recent hands.
        """

    @abstractmethod
    def export_row(self, view: Any) -> Row:
        """The cells under `export_header`."""
