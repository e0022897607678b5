"""How a class plays, in totals that give away nothing that one student holds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

from dicepoker_site.classroom.projector import plots
from dicepoker_site.play.decisions import Decision
from dicepoker_site.play.games.base import Details

# A rate needs this many students behind it, and so does each change to the rates.
CROWD = 3
# As many as fit across the wall with their titles.
MOST_BARS = 8


class Row(NamedTuple):
    """Bars side by side."""

    bars: Sequence[tuple[str, str]]  # each one's label, which may be a picture, and its drawing
    caption: str = ""


class Panel(NamedTuple):
    """The rates of one kind of move, for classroom/projector/_panels.html."""

    title: str
    rows: Sequence[Row]
    situation: str = ""  # a small line above the title


class Pool:
    """The decisions behind one bar."""

    def __init__(self) -> None:
        self.students: set[int] = set()
        self.decisions = self.bold = 0
        self.reference = 0.0

    def add(self, student: int, decision: Decision) -> None:
        self.students.add(student)
        self.decisions += 1
        self.bold += decision.action == decision.boldest_action
        self.reference += decision.reference[decision.boldest_action]

    @property
    def rates(self) -> plots.Rates:
        """How often the class chose the boldest action, and how often the equilibrium would."""
        if len(self.students) < CROWD:
            return None
        return self.bold / self.decisions, self.reference / self.decisions

    @property
    def bar(self) -> str:
        return plots.rate_bar(self.rates)


class PairedPool(Pool):
    """A pool whose bar also shows another class's rates."""

    def __init__(self, own: Pool, other: plots.Rates) -> None:
        vars(self).update(vars(own))
        self.other = other

    @property
    def bar(self) -> str:
        return plots.rate_bars(self.rates, self.other)


class Habits:
    """One bar per `Decision.habit`. A game's subclass may `count` and sum up in its own way."""

    def __init__(self, options: Mapping[str, int]) -> None:
        self.options = options  # of the round
        self.pools: dict[Any, Pool] = defaultdict(Pool)
        self._held: dict[int, list[Decision]] = defaultdict(list)

    def add_hand(self, student: int, details: Details, decisions: Sequence[Decision]) -> None:
        """A game without exact values has no `decisions`, but may read its own from the hand."""
        self.add(student, decisions)

    def add(self, student: int, decisions: Sequence[Decision]) -> None:
        for decision in decisions:
            if len(self._held) >= CROWD:  # The next `publish` is certain, so nothing need pile up.
                self.count(student, decision)
            else:
                self._held[student].append(decision)

    def publish(self, final: bool) -> None:
        """Count what was added. A lone player would move one bar, so they wait for a crowd."""
        if len(self._held) >= CROWD or final:
            for student, decisions in self._held.items():
                for decision in decisions:
                    self.count(student, decision)
            self._held.clear()

    def count(self, student: int, decision: Decision) -> None:
        self.pools[decision.habit].add(student, decision)

    def beside(self, other: Mapping[Any, plots.Rates]) -> Self:
        """A copy to sum up, whose bars also show another class's rates for the same pools."""
        paired = copy(self)
        paired.pools = defaultdict(lambda: PairedPool(Pool(), None))
        for key in [*self.pools, *other]:
            paired.pools[key] = PairedPool(self.pools.get(key, Pool()), other.get(key))
        return paired

    def table(self) -> list[Any] | None:
        """The class as one player, in the form of `Match.strategy`, if the game can tell."""
        return None

    def summary(self) -> dict[str, Any]:
        """For `habits_template`. Without a rate, even a title would tell what somebody held."""
        shown = [title for title, pool in self.pools.items() if pool.rates]
        shown.sort(key=lambda title: (-self.pools[title].decisions, title))
        bars = [(title, self.pools[title].bar) for title in sorted(shown[:MOST_BARS])]
        return {
            "headline": "How often do you make the boldest move?",
            "panels": [Panel("The boldest move, by situation", [Row(bars)])] if bars else [],
        }
