"""Where an entry left chips on the table, in the pairings that its mark rests on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bots.marking.terms import LEARNING, Edit, Marking
from bots.registry import spec
from bots.strategy_tables import NEGLIGIBLE, Floats, StrategyTables
from game.tournament import Pairing, Results, Standing
from game.tournament.assessment import Change, Missed
from game.tournament.standings import by_entry

# A rival from whom nobody could win more than this is neither tight nor loose.
_NEARLY_PERFECT = 0.02
# How often to follow a rule. Learners punish a player who always bluffs, and one who never does.
SHARES = {1: "", 1 / 2: "half of the time", 1 / 3: "one time in three", 1 / 6: "one time in six"}


class Meeting(NamedTuple):
    pairing: Pairing  # from the entry's side
    kind: str = ""  # of the opponent; empty to judge that by its play


class _Seen(NamedTuple):
    kind: str
    result: float
    best: float
    own: Floats
    opponent: Floats


def with_advice(
    results: Results, meetings: Mapping[str, Sequence[Meeting]] | None = None
) -> Results:
    """`meetings` are by entry. Without them, the advice is about the round robin."""
    game = spec(results.rules.game)
    if not (game.marking and game.strategies):
        return results
    if meetings is None:
        played = by_entry(results.pairings)
        meetings = {name: list(map(Meeting, own)) for name, own in played.items()}
    adviser = Adviser(game.marking, game.strategies)
    standings = [adviser.advise(each, meetings.get(each.name, ())) for each in results.standings]
    return replace(results, standings=standings)


class Adviser:
    def __init__(self, marking: Marking, tables: StrategyTables) -> None:
        self._marking, self._tables = marking, tables

    def advise(self, standing: Standing, meetings: Sequence[Meeting]) -> Standing:
        if not meetings:
            return standing
        seen = list(map(self._see, meetings))
        return replace(standing, missed=_missed(seen), change=self._best_change(seen))

    def _see(self, meeting: Meeting) -> _Seen:
        pairing, kind = meeting
        mine, theirs = pairing.conduct[pairing.a], pairing.conduct[pairing.b]
        own, opponent = self._whole(mine.strategy), self._whole(theirs.strategy)
        # A learner promises no more than breaking even, which the equilibrium does.
        best = 0.0 if theirs.learns else self._tables.exploitability(opponent)
        if theirs.learns:
            kind = LEARNING
        elif not kind and best < _NEARLY_PERFECT:
            kind = "nearly perfect"
        elif not kind:
            kind = "loose" if self._marking.looseness(opponent) > 0 else "tight"
        return _Seen(kind, pairing.mean, best, own, opponent)

    def _whole(self, measured: Floats | None) -> Floats:
        """Where a situation never came up, the equilibrium stands in."""
        usual = self._marking.equilibrium
        return usual if measured is None else np.where(np.isnan(measured), usual, measured)

    def _best_change(self, seen: Sequence[_Seen]) -> Change | None:
        """Against fixed opponents an edit's gain is exact. Learners would answer it, so against
        them it counts only as far as it also makes the entry less exploitable.
        """
        marking, exploitability = self._marking, self._tables.exploitability
        learners = [each for each in seen if each.kind == LEARNING]
        from_all, from_learners = self._gains(seen), self._gains(learners)
        shown = np.mean([each.own for each in learners or seen], axis=0)
        weakness = exploitability(shown)
        # Rounded, so that of equally good edits the smallest comes first.
        hopes = [round(from_all.take(edit.cells).sum(), 9) for edit in marking.edits]
        best = None
        to_beat = NEGLIGIBLE * len(seen)
        for hope, edit in sorted(zip(hopes, marking.edits, strict=True), key=lambda it: -it[0]):
            if hope <= to_beat:
                break
            step = marking.edited(shown, edit) - shown
            if_unanswered = from_learners.take(edit.cells).sum()
            for share in SHARES:
                if share * hope <= to_beat:
                    break
                safer = len(learners) * (weakness - exploitability(shown + share * step))
                gain = round(share * hope - max(0, share * if_unanswered - safer), 9)
                if gain > to_beat:
                    best, to_beat = Change(worded(edit, share), float(gain) / len(seen)), gain
        return best

    def _gains(self, seen: Sequence[_Seen]) -> Floats:
        usual = self._marking.equilibrium
        nothing = np.zeros_like(self._marking.gains(usual, usual))
        return sum((self._marking.gains(each.own, each.opponent) for each in seen), nothing)


def worded(edit: Edit, share: float) -> str:
    if share == 1:
        return edit.rule.format("always ")
    return f"{edit.rule.format('')}. Do so at random, {SHARES[share]}, and otherwise play as now"


def _missed(seen: Sequence[_Seen]) -> tuple[Missed, ...]:
    """The kind that cost most in all comes first."""
    by_kind = defaultdict(list)
    for each in seen:
        by_kind[each.kind].append(each)
    rows = [
        Missed(
            kind,
            opponents=len(group),
            mean=fmean(each.result for each in group),
            missed=fmean(max(0.0, each.best - each.result) for each in group),
        )
        for kind, group in by_kind.items()
    ]
    return tuple(sorted(rows, key=lambda row: (-row.missed * row.opponents, row.kind)))
