"""A Kuhn or Leduc hand as it is stored, and as the person sees it."""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from dicepoker_site.play.games.base import Details, Result, Step
from dicepoker_site.web.parts import render_part
from game.trees.hand import Hand, View
from game.trees.rules import TreeGame


class Shuffle(NamedTuple):
    """All the chance in one hand. `Match.deals` holds these."""

    cards: str
    whims: list[float]  # from 0 to 1, one for each move that the bot may have to make


class Choice(TypedDict):
    """A decision of the person's, and how the bot stood to play then. Lists go by rank."""

    history: str
    action: str
    values: dict[str, float]  # by action
    holds: list[float]  # the chance that it had each card, as far as the person could know
    folds: list[float]  # its chance to fold each card to a bet or raise. Empty if none is allowed.


@dataclass(frozen=True)
class Deal:
    """A stored hand. Its score follows from these alone, so a better bot never rewrites it."""

    seat: int  # the person's
    cards: str
    whims: list[float]
    par: float
    history: str
    choices: list[Choice]

    def hand(self, rules: TreeGame) -> Hand:
        return Hand(rules, self.cards, self.history)

    def step(self, rules: TreeGame) -> Step:
        details: Details = dict(vars(self))
        seen = self.hand(rules).seen_by(self.seat)
        if not seen.betting.is_over:
            return Step(details)
        cost = sum(max(c["values"].values()) - c["values"][c["action"]] for c in self.choices)
        return Step(details, Result(seen.payoff, self.par - cost, self.par))


@dataclass(frozen=True)
class HandView:
    number: int
    seen: View

    @property
    def chips(self) -> int | None:
        return self.seen.payoff if self.seen.betting.is_over else None

    @property
    def actions(self) -> list[str]:
        return list(self.seen.betting.legal.values())

    @property
    def line(self) -> str:
        """The finished hand as one line of HTML."""
        return render_part("trees/_result.html", seen=self.seen)
