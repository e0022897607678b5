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

BOTS: tuple[type[DiceBot], ...] = (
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
    modeler.Modeler,
)
