"""Card poker at the site's table: one class, and an instance of it for each format."""

from dicepoker_site.play.games.cards.game import CARD_GAMES, CardGame

__all__ = ["CARD_GAMES", "CardGame"]
