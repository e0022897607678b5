"""The answer to a belief, within a limit on how exploitable it may be, and what that answer wins.

It is a blend of two strategies: the equilibrium, which cannot lose, and a *bold* one, which leaves
the equilibrium wherever the belief promises a gain. Only the bold share is at risk.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.trees import Strategy, equilibrium, exploitability
from game.trees.rules import RANKS, SEATS, TreeGame
from game.trees.tree import Floats, Integers, tree_of
from game.trees.values import TIE, ending_chances, greedy, reach, respond

# A gain of this many chips, in one situation, is worth leaving the equilibrium there altogether.
CLEAR_GAIN = 0.03
# The rest keeps it calling now and then. Without showdowns, it would stop learning.
BOLDEST_SHARE = 0.97


class Response:
    def __init__(self, belief: Strategy, risk_limit: float) -> None:
        self._belief, self._bold = belief, _bold_answer(belief)
        # A blend is at most as exploitable as its parts are on average.
        risk = exploitability(self._bold)
        self.bold_share = min(risk_limit / risk, BOLDEST_SHARE) if risk > 0 else BOLDEST_SHARE
        self._bold_plan = self.bold_share * self._bold.plan()
        self._plan = self._bold_plan + (1 - self.bold_share) * equilibrium(belief.game).plan()
        self.strategy = Strategy.in_proportion(belief.game, self._plan)

    def winnings(self, seen: Floats) -> float:
        """What its bold share won in hands with these counts of sights.

        A hand counts by the chance that the bold strategy made our moves in it. What our card was
        expected to win is taken out, and the mean over all cards put back. That removes some luck,
        and is unbiased however wrong the belief is.
        """
        seat, card, move, payoff = (facts[seen > 0] for facts in _sights(self._belief.game))
        expected = np.array([self._expected_by_card(each) for each in SEATS])
        # A bot that is rebuilt from stored hands may meet a move that it would not have made.
        was_bold = self._bold_plan.take(move) / np.maximum(self._plan.take(move), TIE)
        usual = self.bold_share * expected.mean(axis=1)[seat]
        return float(seen[seen > 0] @ (was_bold * (payoff - expected[seat, card]) + usual))

    def _expected_by_card(self, seat: int) -> Floats:
        tree = self._belief.tree
        cards = _sights(tree.game).card.take(tree.sight[seat])
        won = ending_chances(self._bold, self._belief, seat) * tree.payoff[seat]
        return len(RANKS) * np.bincount(cards, won).astype(np.float64)


class _Sights(NamedTuple):
    """Each is by sight, and about our own side."""

    seat: Integers
    card: Integers
    last_move: Integers
    payoff: Integers


@cache
def _sights(game: TreeGame) -> _Sights:
    tree = tree_of(game)
    last_move = np.empty(len(tree.sights), dtype=np.int64)
    last_move[tree.sight] = tree.last_move
    seat, card, payoff = np.array([(s.seat, RANKS.index(s.card), s.payoff) for s in tree.sights]).T
    return _Sights(seat, card, last_move, payoff)


def _bold_answer(belief: Strategy) -> Strategy:
    safe, choose_best, how_often = equilibrium(belief.game).chances, greedy(belief), reach(belief)

    def choose(situations: Integers, values: Floats) -> Floats:
        change = choose_best(situations, values) - safe[situations]
        gain = np.vecdot(change, values) / how_often[situations]
        return np.asarray(safe[situations] + (gain / CLEAR_GAIN).clip(0, 1)[:, None] * change)

    return respond(belief, choose)[0]
