"""Bots that simulate the rest of the hand, in every format. `bot.py` is the place to start."""

from bots.cards.simulation.baseline import SimpleSimulator
from bots.cards.simulation.styles import (
    CallingStation,
    LooseAggressive,
    Maniac,
    Rock,
    TightAggressive,
)

BOTS = (TightAggressive, LooseAggressive, Rock, CallingStation, Maniac, SimpleSimulator)
