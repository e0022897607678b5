"""Exact values, in chips per hand, by walking back from the endings."""

from collections.abc import Callable

import numpy as np

from game.trees.rules import ACTIONS, CALL, SEATS
from game.trees.strategy import Strategy
from game.trees.tree import Floats, Integers

# Values closer than this are equal: the rest is float error.
TIE = 1e-12
# Given some situations and the values of their actions, the chances to play there.
Chooser = Callable[[Integers, Floats], Floats]
_CALL_ON_A_TIE = TIE * np.array([action == CALL for action in ACTIONS])


def value(a: Strategy, b: Strategy, seat: int | None = None) -> float:
    """What `a` wins from `b` in this seat, or on average over both."""
    if seat is None:
        return sum(value(a, b, seat) for seat in SEATS) / len(SEATS)
    return float(ending_chances(a, b, seat) @ a.tree.payoff[seat])


def ending_chances(a: Strategy, b: Strategy, seat: int) -> Floats:
    """How often a hand ends in each way, with `a` in this seat."""
    if a.game != b.game:
        raise ValueError(f"A strategy for {a.game.title} cannot play one for {b.game.title}.")
    own, other = a.tree.last_move[seat], a.tree.last_move[1 - seat]
    chances: Floats = a.tree.deal_chance * a.plan().take(own) * b.plan().take(other)
    return chances


def best_response(opponent: Strategy) -> Strategy:
    """The strategy that wins most from `opponent`."""
    return respond(opponent, greedy(opponent))[0]


def exploitability(strategy: Strategy) -> float:
    """What a best response wins from it, on average over both seats. An equilibrium's is 0."""
    return value(best_response(strategy), strategy)


def greedy(opponent: Strategy) -> Chooser:
    """Always the legal action with the highest value."""

    def choose(situations: Integers, values: Floats) -> Floats:
        allowed = np.where(opponent.tree.legal[situations], values + _CALL_ON_A_TIE, -np.inf)
        chances: Floats = np.eye(len(ACTIONS))[allowed.argmax(axis=1)]
        return chances

    return choose


def respond(opponent: Strategy, choose: Chooser) -> tuple[Strategy, Floats]:
    """Build a strategy from the last decisions to the first. Returns its moves' values too.

    These are *counterfactual* values: what a move wins, times its situation's `reach`.
    """
    return _walk_back(opponent, choose, opponent.tree.payoff)


def counterfactual_values(own: Strategy, opponent: Strategy) -> Floats:
    """The value of each move, [situation][action], if `own` is played after it."""
    return respond(opponent, lambda situations, _: own.chances[situations])[1]


def reach(opponent: Strategy) -> Floats:
    """The chance that the cards and `opponent` lead to each situation, if we head for it too."""
    # If every ending paid one chip, every move would be worth just that chance.
    ones = np.ones_like(opponent.tree.payoff)
    _, values = _walk_back(opponent, lambda situations, _: opponent.chances[situations], ones)
    return values[:, ACTIONS.index(CALL)]


def frequencies(own: Strategy, opponent: Strategy) -> Floats:
    """How often `own` meets each situation, in a hand in that situation's seat."""
    return np.asarray(reach(opponent) * own.plan().sum(axis=1))


def _walk_back(opponent: Strategy, choose: Chooser, payoff: Integers) -> tuple[Strategy, Floats]:
    tree = opponent.tree
    # An ending pays the last move of each seat, as often as the cards and the other seat allow.
    paid = payoff * tree.deal_chance * opponent.plan().take(tree.last_move[::-1])
    by_move = np.bincount(tree.last_move.ravel(), paid.ravel(), tree.legal.size)
    values = by_move.astype(np.float64).reshape(tree.legal.shape)
    chances = np.empty_like(values)
    for depth, level in reversed(list(enumerate(tree.levels))):
        chances[level] = choose(level, values[level])
        if depth:  # A situation's value goes to the move that led there.
            np.add.at(
                values.ravel(), tree.previous[level], np.vecdot(chances[level], values[level])
            )
    return Strategy(opponent.game, chances), values
