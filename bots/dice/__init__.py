"""The dice bots. To add one, write its module and list it here."""

from bots.dice import (
    aggressive,
    bluffer,
    calling_station,
    counter,
    equilibrium,
    modeler,
    mystery,
    pot_odds,
    random,
    rock,
    tilter,
)
from bots.dice.base import DiceBot

# Pages keep this order: the bot that people come for, then from easy to hard.
BOTS: tuple[type[DiceBot], ...] = (
    modeler.Modeler,
    random.Random,
    aggressive.Aggressive,
    calling_station.CallingStation,
    counter.Counter,
    rock.Rock,
    bluffer.Bluffer,
    pot_odds.PotOdds,
    tilter.Tilter,
    mystery.Mystery,
    equilibrium.Equilibrium,
)
