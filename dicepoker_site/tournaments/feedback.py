"""What a student's feedback page is given."""

import math
from typing import Any, NamedTuple

from bots.marking.terms import KINDS, LEARNING
from bots.strategy_tables import NEGLIGIBLE
from dicepoker_site.tournaments.board import Board, Row
from game.statistics import Estimate


class Progress(NamedTuple):
    """From the last run in the same folder to this one."""

    before: Row
    now: Row

    @property
    def is_comparable(self) -> bool:
        """Whether both runs measured the same thing."""
        results = _marked_result(self.before), _marked_result(self.now)
        return all(results) and bool(self.before.standing.panel) == bool(self.now.standing.panel)

    @property
    def gain(self) -> Estimate:
        before, now = _marked_result(self.before), _marked_result(self.now)
        if not (before and now):
            return Estimate(0, math.inf)
        return Estimate(now.mean - before.mean, math.hypot(now.ci95, before.ci95))

    @property
    def is_clear(self) -> bool:
        return abs(self.gain.mean) > self.gain.ci95

    @property
    def is_repaired(self) -> bool:
        return self.before.standing.status == "broken" and _marked_result(self.now) is not None


def feedback_for(name: str, board: Board, earlier: Board | None) -> dict[str, Any]:
    """`earlier` is the last run in the same folder."""
    row, before = board.row(name), earlier and earlier.row(name)
    return {
        "board": board,
        "row": row,
        "progress": row and before and Progress(before, row),
        "missed": row and [(each, KINDS.get(each.kind, "")) for each in row.standing.missed],
        "by_learning": row and _gain_by_learning(row),
    }


def _marked_result(row: Row) -> Estimate | None:
    if panel := row.standing.panel:
        return Estimate(panel.mean, panel.ci95)
    return row.estimate if row.has_score and row.standing.status == "ok" else None


def _gain_by_learning(row: Row) -> float | None:
    """The most that an entry which does not learn could add, by answering each fixed opponent."""
    kinds = row.standing.missed
    if row.standing.learns is not False or not kinds:
        return None
    missed = sum(each.missed * each.opponents for each in kinds if each.kind != LEARNING)
    gain = missed / sum(each.opponents for each in kinds)
    change = row.standing.change
    return gain if gain > NEGLIGIBLE + (change.gain if change else 0) else None
