"""The dice bots. To add one, write its module and list it here."""

from bots.dice import (
    aggressive,
    bluffer,
    calling_station,
    equilibrium,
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
    rock.Rock,
    bluffer.Bluffer,
    pot_odds.PotOdds,
    tilter.Tilter,
    equilibrium.Equilibrium,
)
