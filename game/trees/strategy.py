"""A strategy: the chances to fold, call and raise in every situation."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from game.trees.hand import View
from game.trees.rules import TreeGame
from game.trees.tree import Floats, tree_of

Chances = tuple[float, float, float]
# Three chances that were each rounded to two places may miss 1 by this much.
ROUNDING = 0.015


class Strategy(Mapping[str, Chances]):
    """Reads like a dict: `strategy["Q:cr"]` is (fold, call, raise). It never changes.

    `chances` is the same as an array, [situation][action].
    """

    def __init__(self, game: TreeGame, chances: Floats) -> None:
        self.game, self.tree = game, tree_of(game)
        self.chances = np.array(chances, dtype=np.float64)
        self.chances.flags.writeable = False

    @classmethod
    def of(cls, game: TreeGame, table: Mapping[str, Sequence[float]]) -> "Strategy":
        """From a dict like the one that a strategy reads as. Raises ValueError if it is none."""
        tree = tree_of(game)
        if unknown := [situation for situation in table if situation not in tree.number]:
            raise ValueError(f"{game.title} has no situation {unknown[0]!r}.")
        for situation, legal in zip(tree.situations, tree.legal, strict=True):
            row = np.array(table.get(situation, ()), dtype=np.float64)
            if row.shape != legal.shape or row.min() < 0 or not abs(row.sum() - 1) <= ROUNDING:
                raise ValueError(f"{situation!r} needs three chances that add up to 1.")
            if row[~legal].any():
                action = "fold" if row[0] and not legal[0] else "raise"
                raise ValueError(f"Nobody may {action} in {situation!r}.")
        return cls.in_proportion(game, np.array([table[each] for each in tree.situations]))

    @classmethod
    def in_proportion(cls, game: TreeGame, weights: Floats) -> "Strategy":
        """Each legal action in proportion to its weight, or all alike where none has any."""
        legal = tree_of(game).legal
        weights = weights * legal
        weights = np.where(weights.any(axis=1, keepdims=True), weights, legal)
        return cls(game, weights / weights.sum(axis=1, keepdims=True))

    def __getitem__(self, situation: str) -> Chances:
        fold, call, raise_ = self.chances[self.tree.number[situation]].tolist()
        return fold, call, raise_

    def __iter__(self) -> Iterator[str]:
        return iter(self.tree.situations)

    def __len__(self) -> int:
        return len(self.tree.situations)

    def __repr__(self) -> str:
        return repr(dict(self))

    def plan(self) -> Floats:
        """The chance that it makes each move and its own moves before: [situation][action].

        What a strategy wins is linear in its plan, so plans can be averaged. Chances cannot.
        """
        plan = self.chances.copy()
        for level in self.tree.levels[1:]:
            plan[level] *= plan.take(self.tree.previous[level])[:, None]
        return plan


def tabulate(game: TreeGame, weights: Callable[[View], Sequence[float]]) -> Strategy:
    """Ask for (fold, call, raise) in every situation. Weights on illegal actions are dropped."""
    return Strategy.in_proportion(game, np.array([weights(view) for view in tree_of(game).views]))
