"""Which entries are broken: those that fail against an entry that is not broken itself.

Outcomes are judged in the order of the schedule, never in the order they arrive. So neither the
number of workers nor their speed decides which incident takes an entry out.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.tournament.records import Incident, Pairing

Pair = tuple[str, str]
Outcome = Pairing | Incident


class Verdict(NamedTuple):
    """`broken` is final only when nothing is `unplayed`."""

    broken: dict[str, Incident]
    unplayed: list[Pair]


def judge(schedule: Sequence[Pair], outcomes: Mapping[Pair, Outcome]) -> Verdict:
    # For each entry that is out: the opponent that it failed against, and how.
    failures: dict[str, tuple[str, Incident]] = {}
    tried: list[dict[str, tuple[str, Incident]]] = []
    while True:
        unplayed = []
        for a, b in schedule:
            if a not in failures and b not in failures:
                outcome = outcomes.get((a, b))
                if outcome is None:
                    unplayed.append((a, b))
                elif isinstance(outcome, Incident):
                    failures[outcome.name] = (b if outcome.name == a else a, outcome)
        # Whoever failed against a broken entry comes back, and the schedule is read again.
        upheld = {name: failure for name, failure in failures.items() if failure[0] not in failures}
        # Entries that fail against each other in a circle would take turns for ever.
        if unplayed or upheld == failures or failures in tried:
            return Verdict({name: incident for name, (_, incident) in failures.items()}, unplayed)
        tried.append(failures)
        failures = upheld
