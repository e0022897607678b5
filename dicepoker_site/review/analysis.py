"""A person's decisions in a match, judged by how the bot stood to play at the time."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from dicepoker_site.charts import Series, line_chart
from dicepoker_site.play.decisions import Decision
from dicepoker_site.play.models import Hand, Match

RETRIES = 3
# Less than this, in chips, is not worth a second look.
LEAST_COST = 0.05


class Comparison(NamedTuple):
    """How often each would have chosen the boldest action, given the same deals."""

    title: str
    decisions: int
    rates: dict[str, float]


class LuckSplit(NamedTuple):
    """The parts of a match's chips."""

    earned: float
    timeout: float
    luck: float
    digits: int
    chart: str


def decisions_in(match: Match, hands: Iterable[Hand]) -> tuple[list[Decision], list[Decision]]:
    """Those that the person made, and those of the hand that timed out."""
    game, lost = match.site_game, match.timed_out_hand
    faced = [decision for hand in hands for decision in game.decisions(hand.number, hand.details)]
    return [d for d in faced if d.hand != lost], [d for d in faced if d.hand == lost]


def costliest(decisions: Sequence[Decision]) -> list[Decision]:
    """What cost the most against this bot: each a hand's worst, and no lesson twice."""
    by_hand: dict[int, Decision] = {}
    worst: dict[Hashable, Decision] = {}
    for decision in sorted(decisions, key=lambda decision: -decision.cost):
        if decision.cost >= LEAST_COST and by_hand.setdefault(decision.hand, decision) is decision:
            worst.setdefault(decision.lesson, decision)
    return list(worst.values())[:RETRIES]


def equilibrium_score(match: Match, decisions: Sequence[Decision]) -> float:
    """The score a hand that the equilibrium would have had in the same situations."""
    return match.best_possible - sum(each.reference_cost for each in decisions) / match.hands


def comparisons(decisions: Sequence[Decision]) -> list[Comparison]:
    by_habit = defaultdict(list)
    for decision in sorted(decisions, key=lambda decision: decision.situation):
        by_habit[decision.habit].append(decision)
    return [Comparison(habit, len(here), _rates(here)) for habit, here in by_habit.items()]


def luck_split(match: Match, hands: Sequence[Hand], lost_to_timeout: float = 0) -> LuckSplit:
    """What a timeout cost is neither skill nor luck."""
    per_chip = match.scoring.per_chip
    chips = list(accumulate((hand.chips or 0 for hand in hands), initial=0))
    earned = list(accumulate(((hand.score or 0) / per_chip for hand in hands), initial=0.0))
    luck = [total - skill for total, skill in zip(chips, earned, strict=True)]
    earned[-1] += lost_to_timeout
    lines = [Series("Chips", chips), Series("Decisions", earned), Series("Luck", luck)]
    chart = line_chart(lines, "Your chips, split into decisions and luck", x_label="Hands")
    # Rounded first, so that the parts shown add up to the chips. An estimate gets no decimal.
    digits = 1 if match.site_game.has_accuracy else 0
    score, timeout = round(match.score / per_chip, digits), -round(lost_to_timeout, digits)
    return LuckSplit(score - timeout, timeout, match.chips - score, digits, chart)


def _rates(decisions: Sequence[Decision]) -> dict[str, float]:
    return {
        "You": fmean(d.action == d.boldest_action for d in decisions),
        "Equilibrium": fmean(d.reference[d.boldest_action] for d in decisions),
        "Best answer": fmean(d.best_action == d.boldest_action for d in decisions),
    }
