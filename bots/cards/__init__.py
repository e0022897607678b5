"""The card bots. To add a family, give its module a `BOTS` and list that here."""

from bots.cards import cornell, hand_wired, simple, simulation
from bots.cards.base import CardBot

BOTS: tuple[type[CardBot], ...] = simple.BOTS + cornell.BOTS + simulation.BOTS + hand_wired.BOTS
