"""Kuhn and Leduc poker: their rules, exact values, solver and match engine."""

from game.trees.match import play_match
from game.trees.rules import KUHN, LEDUC
from game.trees.solver import cfr_plus, equilibrium
from game.trees.strategy import Strategy
from game.trees.values import best_response, exploitability, value

__all__ = [
    "KUHN",
    "LEDUC",
    "Strategy",
    "best_response",
    "cfr_plus",
    "equilibrium",
    "exploitability",
    "play_match",
    "value",
]
