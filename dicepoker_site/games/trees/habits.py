"""How often a class bets and stays in, with a weak, a middle and a strong holding."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from django.utils.html import format_html

from dicepoker_site.classroom.projector.habits import Habits, Panel, Row
from dicepoker_site.games.trees.wording import HOLDINGS, round_names
from dicepoker_site.play.decisions import Decision
from game.trees import Strategy, equilibrium
from game.trees.rules import ACTIONS, KUHN, LEDUC, TreeGame
from game.trees.tree import tree_of


class TreeHabits(Habits):
    """Every bar is always there, so that none tells by appearing what somebody held."""

    rules: TreeGame

    def __init__(self, options: Mapping[str, int]) -> None:
        super().__init__(options)
        self.tree = tree_of(self.rules)
        self.taken = np.zeros(self.tree.legal.shape)  # [situation][action]

    def count(self, student: int, decision: Decision) -> None:
        at = decision.situation
        faces_bet = at.bets_made > 0
        pool = self.pools[at.view.betting.round, faces_bet, at.held]
        pool.add(student, _fold_or_stay(decision) if faces_bet else decision)
        [action] = [a for a, verb in at.view.betting.legal.items() if verb == decision.action]
        self.taken[self.tree.number[at.view.situation], ACTIONS.index(action)] += 1

    def table(self) -> list[Any]:
        """Each action as often as the class took it. Where it has never been, the equilibrium."""
        has_been = self.taken.any(axis=1, keepdims=True)
        weights = np.where(has_been, self.taken, equilibrium(self.rules).chances)
        return list(Strategy.in_proportion(self.rules, weights).chances.tolist())

    def summary(self) -> dict[str, Any]:
        panels = [
            Panel("Bets, when checking is free", self._rows(faces_bet=False)),
            Panel("Stays in against a bet", self._rows(faces_bet=True)),
        ]
        return {"headline": "How often do you bluff, and how often do you call?", "panels": panels}

    def _rows(self, faces_bet: bool) -> list[Row]:
        """One per round of betting."""
        names, rows = round_names(self.rules), []
        for number, name in enumerate(names):
            labels = list(HOLDINGS[number])
            if not faces_bet:
                labels[0] = format_html("{} <small>a bluff</small>", labels[0])
            bars = [(it, self.pools[number, faces_bet, held].bar) for held, it in enumerate(labels)]
            rows.append(Row(bars, name.lower() if len(names) > 1 else ""))
        return rows


class KuhnHabits(TreeHabits):
    rules = KUHN


class LeducHabits(TreeHabits):
    rules = LEDUC


def _fold_or_stay(decision: Decision) -> Decision:
    """A pool counts the boldest action, and here a call counts as much as a raise."""
    folds = decision.reference["fold"]
    reference = {"fold": folds, "stay": 1 - folds}
    action = "fold" if decision.action == "fold" else "stay"
    return Decision(
        decision.hand, decision.situation, dict.fromkeys(reference, 0), action, reference
    )
