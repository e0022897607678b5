"""Only the tree's numbers for situations and sights cross the pipe.

The adapter gets the two lists once, so that a decision costs it one look-up and no new object.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from bots.submissions.entries import Function
from bots.submissions.isolation.function import IsolatedFunction
from bots.submissions.isolation.limits import Limits
from bots.submissions.isolation.process import Process
from bots.submissions.trees import adapter
from bots.submissions.turns import answers
from bots.submissions.turns.advice import turn_advice
from game.trees.hand import View
from game.trees.rules import ACTIONS, TreeGame
from game.trees.tree import Floats, Integers, tree_of

_FLOAT_ERROR = 1e-9


class IsolatedPlayer(IsolatedFunction):
    """Start one with `running(entry, opponent, seed, hands, limits, game=KUHN)`."""

    modules = (answers, adapter)
    advice = turn_advice(adapter.Turn._fields, adapter.Hand._fields)

    def __init__(
        self, entry: Function, process: Process, limits: Limits, hands: int, game: TreeGame
    ) -> None:
        super().__init__(entry, process, limits, hands)
        self._tree = tree_of(game)

    def adapter_settings(self) -> Mapping[str, object]:
        return _numbered(self._tree.game)

    def chances(self, situations: Integers) -> Floats:
        return self._chances(situations)

    def what_if(self, situations: Integers) -> Floats:
        """Its chances in situations that no hand is in. Only for when the match is over."""
        return self._chances(situations, adapter.WHAT_IF)

    def _chances(self, situations: Integers, prefix: bytes = b"") -> Floats:
        reply = self.ask(prefix + _packed(situations), len(situations) * adapter.CHANCES.size)
        chances = np.frombuffer(reply).reshape(-1, len(ACTIONS))
        # At most 1 where an action is legal, and 0 where it is not. NaN fails every comparison.
        allowed = (chances >= 0) & (chances <= self._tree.legal.take(situations, axis=0))
        if not (allowed.all() and (abs(chances.sum(axis=1) - 1) < _FLOAT_ERROR).all()):
            self.fail("protocol")
        return chances

    def observe(self, sights: Integers) -> None:
        self.show(_packed(sights))


def _packed(numbers: Integers) -> bytes:
    return numbers.astype(adapter.NUMBER).tobytes()


@cache
def _numbered(game: TreeGame) -> dict[str, list[dict[str, object]]]:
    tree = tree_of(game)
    return {"turns": list(map(_turn, tree.views)), "hands": list(map(_hand, tree.sights))}


def _turn(view: View) -> dict[str, object]:
    return {
        "cards": list(view.card),
        "board": list(view.board),
        "situation": view.situation,
        "pot": view.betting.pot,
        "to_call": view.betting.to_call,
        "legal": list(view.betting.legal.values()),
        "seat": view.seat,
    }


def _hand(view: View) -> dict[str, object]:
    ending = {"to_call": 0, "payoff": view.payoff, "opponent_cards": list(view.opponent_card)}
    return _turn(view) | ending
