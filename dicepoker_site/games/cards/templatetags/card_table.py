"""Parts of the card table."""

from django import template

from dicepoker_site.games.cards.film import Film, playing_card
from dicepoker_site.play.table import TableView
from game.cards import Card, write_cards

register = template.Library()
register.simple_tag(playing_card)


@register.simple_tag
def unseen_film(table: TableView) -> Film:
    """Of the hand in play, or else of the one that has just ended."""
    hands = [table.hand] if table.hand else table.recent
    return Film.since_last_choice(hands[0]) if hands else Film([])


@register.filter
def code(card: Card) -> str:
    return write_cards([card])
