"""A person's decisions in a match, judged by how the bot stood to play at the time.

A `Decision` has no field for the bot's die, so no page built on it can show one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, product
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bots.dice.modeler.read import SIZES
from dicepoker_site.charts import Series, line_chart
from dicepoker_site.games.dice.game import Deal
from dicepoker_site.games.dice.review.hints import Hint
from dicepoker_site.play.models import Hand, Match
from game.dice import BETS, DICE, Seat, Strategy, score
from game.dice.strategy import SHAPE
from game.dice.values import TIE

RETRIES = 3
# Less than this, in chips, is not worth a second look.
LEAST_COST = 0.05


@dataclass(frozen=True)
class Decision:
    number: int
    theory: Hint
    played: bool
    gain: float
    bot_chances: list[float]  # by die, in the bot's seat

    @cached_property
    def cost(self) -> float:
        return score.decision_cost(self.gain, self.played)

    @property
    def equilibrium_cost(self) -> float:
        """What the equilibrium would have given up here, on average."""
        return max(self.gain, 0) - self.theory.chance * self.gain

    @property
    def best_chance(self) -> float:
        """How often the best answer plays on. Where both actions tie, so does the person's."""
        return float(self.played if abs(self.gain) < TIE else self.gain > 0)

    @property
    def play_value(self) -> float:
        return self.theory.fold_value + self.gain

    @property
    def is_sound(self) -> bool:
        """Whether it would have cost nothing against the equilibrium."""
        return self.theory.is_tie or self.theory.chance == self.played

    @property
    def bot_dice(self) -> list[tuple[int, float]]:
        return list(zip(DICE, self.bot_chances, strict=True))


class Comparison(NamedTuple):
    """How often each would have played on, given the same dice in one kind of spot."""

    title: str
    decisions: int
    rates: dict[str, float]


def decisions_in(hands: Iterable[Hand]) -> list[Decision]:
    found = []
    for hand in hands:
        deal = Deal(**hand.details)
        if deal.played is not None:
            seat = Seat(deal.seat)
            theory, bot_chances = Hint(seat, deal.bet, deal.die), deal.bot_strategy[seat.other]
            found.append(Decision(hand.number, theory, deal.played, deal.gain, bot_chances))
    return found


def costliest(decisions: Sequence[Decision]) -> list[Decision]:
    """What cost the most against this bot: the worst of each seat and die."""
    worst: dict[tuple[Seat, int], Decision] = {}
    for decision in sorted(decisions, key=lambda decision: -decision.cost):
        if decision.cost >= LEAST_COST:
            worst.setdefault((decision.theory.seat, decision.theory.die), decision)
    return list(worst.values())[:RETRIES]


def equilibrium_score(match: Match, decisions: Sequence[Decision]) -> float:
    """The score a hand that the equilibrium would have had with the same deals."""
    return (match.par - sum(decision.equilibrium_cost for decision in decisions)) / match.hands


def comparisons(decisions: Sequence[Decision]) -> list[Comparison]:
    found = []
    for seat, (size, rows) in product(Seat, SIZES.items()):
        here = [d for d in decisions if d.theory.seat is seat and d.theory.bet in BETS[rows]]
        if here:
            rates = {
                "You": fmean(d.played for d in here),
                "Equilibrium": fmean(d.theory.chance for d in here),
                "Best answer": fmean(d.best_chance for d in here),
            }
            doing = "Making" if seat is Seat.SB else "Calling"
            found.append(Comparison(f"{doing} bets {size}", len(here), rates))
    return found


def as_played(decisions: Sequence[Decision]) -> Strategy:
    """How often the person played on in each situation: NaN where it never came up."""
    asked, played = np.zeros(SHAPE), np.zeros(SHAPE)
    for decision in decisions:
        theory = decision.theory
        cell = theory.seat, BETS.index(theory.bet), DICE.index(theory.die)
        asked[cell] += 1
        played[cell] += decision.played
    return np.asarray(played / np.where(asked, asked, np.nan))


def luck_chart(hands: Sequence[Hand], missed: Decision | None) -> str:
    """`missed` is the decision that a timeout made, whose cost is neither skill nor luck."""
    chips = list(accumulate((hand.chips or 0 for hand in hands), initial=0))
    earned = list(accumulate((hand.score or 0.0 for hand in hands), initial=0.0))
    luck = [total - skill for total, skill in zip(chips, earned, strict=True)]
    if missed:
        earned[-1] += missed.cost
    lines = [Series("Chips", chips), Series("Decisions", earned), Series("Luck", luck)]
    return line_chart(lines, "Your chips, split into decisions and luck", x_label="Hands")
