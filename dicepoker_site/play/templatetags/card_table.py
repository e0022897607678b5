"""Parts of the card table."""

from django import template

from dicepoker_site.play.games.cards.film import Film, playing_card
from dicepoker_site.play.table import Table
from game.cards import Card, write_cards

register = template.Library()
register.simple_tag(playing_card)


@register.simple_tag
def unseen_film(table: Table) -> Film:
    return Film.since_last_choice([table.hand, *table.recent] if table.hand else table.recent)


@register.filter
def code(card: Card) -> str:
    return write_cards([card])
