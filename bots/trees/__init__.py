"""The Kuhn and Leduc bots. Each plays both games. To add one, write it and list it here."""

from bots.trees import fixed, modeler
from bots.trees.base import TreeBot

# Pages keep this order: the bot that people come for, then from easy to hard.
BOTS: tuple[type[TreeBot], ...] = (
    modeler.Modeler,
    fixed.Random,
    fixed.Caller,
    fixed.Aggressive,
    fixed.Honest,
    fixed.Equilibrium,
)
