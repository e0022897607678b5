"""Every game's title, by the name that commands and addresses use."""

from game.cards.formats import FORMATS

TITLES = {"dice": "Dice poker"} | {name: format.title for name, format in FORMATS.items()}
