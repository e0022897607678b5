"""Two people's play of the same deals.

Chips, even in total, would tell what the bot held, which one of them may not have seen. So of the
other person's hands, only decisions are shown, and those hold nothing hidden.
"""

from dataclasses import dataclass
from typing import NamedTuple

from dicepoker_site.play.decisions import Decision
from dicepoker_site.play.models import Match
from dicepoker_site.play.totals import Totals


class Difference(NamedTuple):
    """The first decision of a hand at which the two parted."""

    own: Decision
    other: Decision


@dataclass(frozen=True)
class Comparison:
    """Over the hands that both have played."""

    own: Totals
    other: Totals
    differences: list[Difference]

    @property
    def both(self) -> tuple[Totals, Totals]:
        return self.own, self.other

    @property
    def lead(self) -> float:
        """In accuracy, without float error."""
        return round(self.own.accuracy - self.other.accuracy, 6)


def compare(own: Match, other: Match) -> Comparison:
    hands = min(own.hands, other.hands)
    own_totals, own_decisions = _read(own, hands)
    other_totals, other_decisions = _read(other, hands)
    firsts = map(_first_difference, own_decisions, other_decisions)
    return Comparison(own_totals, other_totals, [first for first in firsts if first])


def _read(match: Match, hands: int) -> tuple[Totals, list[list[Decision]]]:
    """The totals of the first hands, and what the person chose in each."""
    totals, chosen = Totals(), []
    for hand in match.finished_hands()[:hands]:
        decisions = list(match.site_game.decisions(hand.number, hand.details))
        seat = (match.starting_seat + hand.number - 1) % 2
        totals.add_hand(seat, hand.chips or 0, hand.score or 0, hand.par, decisions)
        chosen.append([] if hand.number == match.timed_out_hand else decisions)
    return totals, chosen


def _first_difference(own: list[Decision], other: list[Decision]) -> Difference | None:
    # A learning bot may have folded first against only one of them.
    for mine, theirs in zip(own, other, strict=False):
        if mine.situation == theirs.situation and mine.action != theirs.action:
            return Difference(mine, theirs)
    return None
