"""The games that the site offers, by name."""

from typing import Any

from dicepoker_site.play.games.base import Game
from dicepoker_site.play.games.cards import CARD_GAMES
from dicepoker_site.play.games.dice import Dice

GAMES: dict[str, Game[Any]] = {Dice.name: Dice(), **CARD_GAMES}
