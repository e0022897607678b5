"""Every way that a hand can go, numbered, so that the mathematics can work on whole arrays.

A *node* is a hand at one moment, hidden cards included. A *situation* is what the player to act
knows there. A *move* is one action in one situation, numbered 3 * situation + action. An *ending*
is a finished hand, and a *sight* is an ending as one seat saw it.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.trees.hand import Hand, View
from game.trees.rules import ACTIONS, RANKS, SEATS, TreeGame

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
# The moves that led to a node, as (situation, action): the first seat's, then the second's.
_Paths = tuple[tuple[tuple[str, str], ...], ...]
NOBODY = -1


class Tree:
    # By situation
    views: list[View]
    situations: list[str]  # `number` is the reverse
    seat: Integers
    legal: NDArray[np.bool]  # [situation][action]
    previous: Integers  # the same player's move before it
    levels: list[Integers]  # the situations that follow 0, 1, 2... moves of the same player

    # By ending, and all but the first [seat][ending]
    deal_chance: Floats
    last_move: Integers
    payoff: Integers
    sight: Integers
    sights: list[View]  # by sight; `sight_number` is the reverse

    # By node. The endings come first, so they keep their numbers.
    to_act: Integers  # a seat
    situation_at: Integers
    node_after: Integers  # [node][action]
    starts: Integers  # the first node of each of the game's deals

    def __init__(self, game: TreeGame) -> None:
        self.game = game
        paths = dict(
            node for cards in dict.fromkeys(game.deals) for node in _walk(Hand(game, cards))
        )
        endings = {hand: path for hand, path in paths.items() if hand.betting.is_over}
        turns = {hand: hand.seen_by(hand.betting.seat) for hand in paths if hand not in endings}
        self._number_situations({view: paths[hand][view.seat] for hand, view in turns.items()})
        self._number_endings(endings)
        self._number_nodes([*endings, *turns], turns)

    def _number_situations(self, paths: dict[View, tuple[tuple[str, str], ...]]) -> None:
        self.views = sorted(paths, key=_reading_order)
        self.situations = [view.situation for view in self.views]
        self.number = {situation: index for index, situation in enumerate(self.situations)}
        self.seat = np.array([view.seat for view in self.views])
        self.legal = np.array([[a in view.betting.legal for a in ACTIONS] for view in self.views])
        own_paths = [paths[view] for view in self.views]
        self.previous = np.array([self._move(*path[-1]) if path else NOBODY for path in own_paths])
        depth = np.array([len(path) for path in own_paths])
        self.levels = [np.flatnonzero(depth == level) for level in range(depth.max() + 1)]

    def _number_endings(self, endings: dict[Hand, _Paths]) -> None:
        deals = Counter(self.game.deals)
        self.deal_chance = np.array([deals[hand.cards] / deals.total() for hand in endings])
        self.last_move = np.array(
            [[self._move(*paths[seat][-1]) for paths in endings.values()] for seat in SEATS]
        )
        seen = [[hand.seen_by(seat) for hand in endings] for seat in SEATS]
        self.payoff = np.array([[view.payoff for view in views] for views in seen])
        self.sights = list(dict.fromkeys(view for views in seen for view in views))
        self.sight_number = {view: index for index, view in enumerate(self.sights)}
        self.sight = np.array([[self.sight_number[view] for view in views] for views in seen])

    def _number_nodes(self, nodes: list[Hand], turns: dict[Hand, View]) -> None:
        number = {hand: index for index, hand in enumerate(nodes)}
        self.starts = np.array([number[Hand(self.game, cards)] for cards in self.game.deals])
        self.to_act = np.full(len(nodes), NOBODY)
        self.situation_at = np.full(len(nodes), NOBODY)
        self.node_after = np.full((len(nodes), len(ACTIONS)), NOBODY)
        for hand, view in turns.items():
            self.to_act[number[hand]] = view.seat
            self.situation_at[number[hand]] = self.number[view.situation]
            for action in hand.betting.legal:
                self.node_after[number[hand], ACTIONS.index(action)] = number[hand.after(action)]

    def _move(self, situation: str, action: str) -> int:
        return len(ACTIONS) * self.number[situation] + ACTIONS.index(action)


@cache
def tree_of(game: TreeGame) -> Tree:
    return Tree(game)


def _walk(hand: Hand, paths: _Paths = ((), ())) -> Iterator[tuple[Hand, _Paths]]:
    yield hand, paths
    seat = hand.betting.seat
    for action in hand.betting.legal:
        longer = list(paths)
        longer[seat] += ((hand.seen_by(seat).situation, action),)
        yield from _walk(hand.after(action), tuple(longer))


def _reading_order(view: View) -> tuple[object, ...]:
    rounds = [(len(actions), actions) for actions in view.history.split("/")]
    return len(rounds), rounds, RANKS.find(view.board), RANKS.index(view.card)
