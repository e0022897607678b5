"""Where a Kuhn or Leduc strategy goes wrong, in words for its author."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bots.strategy_tables import MOST_NAMED, NEGLIGIBLE, Leak, Repair, costliest
from bots.trees.holdings import in_words
from game.trees import Strategy, equilibrium, exploitability
from game.trees.hand import View
from game.trees.rules import ACTIONS, NEXT_ROUND, RAISE, RANK_NAMES, SEATS, betting_after
from game.trees.tree import Floats, Tree
from game.trees.values import greedy, respond

_ALWAYS = 0.99
# How far a repair may go towards always taking one action.
_STEPS = (1, 1 / 2, 1 / 3, 1 / 6)


class Habit(NamedTuple):
    when: str
    verb: str
    held: str

    @property
    def rule(self) -> str:
        """As an instruction, with a gap for a word such as "always "."""
        return f"{self.when}, {{}}{self.verb} {self._object}"

    def described(self, is_always: bool) -> str:
        return f"{self.when}, it {'' if is_always else 'sometimes '}{self.verb}s {self._object}"

    @property
    def _object(self) -> str:
        return self.held if self.verb == "fold" else f"with {self.held}"


def largest_leaks(strategy: Strategy) -> list[Leak]:
    """The habits that lose most to the equilibrium. Costs are in chips per hand.

    The cost of a move is how often it is made, times how far it falls short of the best one.
    All the costs add up to what the strategy wins less than a best response does.
    """
    opponent = equilibrium(strategy.game)
    best, values = respond(opponent, greedy(opponent))
    shortfall = np.vecdot(best.chances, values)[:, None] - values
    plan = strategy.plan()
    leaks = []
    for (habit, column), rows in habits(strategy.tree).items():
        cost = float(plan[rows, column] @ shortfall[rows, column]) / len(SEATS)
        is_always = plan[rows, column].sum() >= _ALWAYS * plan[rows].sum()
        leaks.append(Leak(habit.described(is_always), cost))
    return costliest(leaks)


def habits(tree: Tree) -> dict[tuple[Habit, int], list[int]]:
    """The situations that one sentence describes, by that habit and its action's column.

    No hand meets two of its situations.
    """
    found = defaultdict(list)
    for number, view in enumerate(tree.views):
        for action in view.betting.legal:
            found[_habit(view, action), ACTIONS.index(action)].append(number)
    return found


def best_repairs(strategy: Strategy) -> list[Repair]:
    """The changes to one situation that leave the strategy least exploitable.

    These find what `largest_leaks` cannot: never bluffing costs nothing against the equilibrium.
    """
    to_beat = exploitability(strategy) - NEGLIGIBLE
    repairs = []
    for number, view in enumerate(strategy.tree.views):
        tried = [(_after(strategy, number, row), row) for row in _other_rows(strategy, number)]
        left, row = min(tried, key=lambda each: each[0])
        if left <= to_beat:
            advice = f"It plays {_mix(view, strategy.chances[number])}. Try {_mix(view, row)}"
            repairs.append(Repair(view.situation, _describe(view), advice, left))
    return sorted(repairs, key=lambda repair: round(repair.exploitability, 9))[:MOST_NAMED]


def _other_rows(strategy: Strategy, number: int) -> Iterator[Floats]:
    """In whole percents, so that typing in the advice gives just what it promises."""
    now = strategy.chances[number]
    pure = np.eye(len(ACTIONS))[strategy.tree.legal[number]]
    rows = [now + step * (each - now) for each in pure for step in _STEPS]
    rows.insert(0, equilibrium(strategy.game).chances[number])
    for percents in dict.fromkeys(tuple(_percents(row)) for row in rows):
        yield np.array(percents) / 100


def _percents(row: Floats) -> list[int]:
    """Rounded so that they add up to 100."""
    return [int(each) for each in np.diff(np.round(100 * row.cumsum()), prepend=0)]


def _after(strategy: Strategy, number: int, row: Floats) -> float:
    chances = strategy.chances.copy()
    chances[number] = row
    return exploitability(Strategy(strategy.game, chances))


def _mix(view: View, row: Floats) -> str:
    percent = dict(zip(ACTIONS, _percents(row), strict=True))
    legal = view.betting.legal
    return ", ".join(f"{legal[each]} {percent[each]}%" for each in legal if percent[each])


def _habit(view: View, action: str) -> Habit:
    when = ("with no bet to call", "facing a bet", "facing a raise")[
        view.betting.this_round.count(RAISE)
    ]
    if len(view.game.bets) > 1:
        when = f"{'after' if view.board else 'before'} the board card, {when}"
    return Habit(when.capitalize(), view.betting.legal[action], in_words(view.card, view.board))


def _describe(view: View) -> str:
    """For JQ:rc/r, that is: a jack, after a bet, a call, a queen on the board, a bet."""
    steps = [
        f"{_a(view.board)} on the board"
        if letter == NEXT_ROUND
        else f"a {betting_after(view.game, view.history[:index]).legal[letter]}"
        for index, letter in enumerate(view.history)
    ]
    return f"{_a(view.card)}, " + (f"after {', '.join(steps)}" if steps else "first to act")


def _a(rank: str) -> str:
    return f"a {RANK_NAMES[rank]}"
