"""Dice poker: its rules, exact values, equilibrium and match engine."""

from game.dice.match import play_match
from game.dice.observations import Observations
from game.dice.rules import BETS, DICE, Ending, Seat, settle
from game.dice.solver import equilibrium
from game.dice.strategy import Strategy, tabulate
from game.dice.values import best_response, exploitability, value

__all__ = [
    "BETS",
    "DICE",
    "Ending",
    "Observations",
    "Seat",
    "Strategy",
    "best_response",
    "equilibrium",
    "exploitability",
    "play_match",
    "settle",
    "tabulate",
    "value",
]
