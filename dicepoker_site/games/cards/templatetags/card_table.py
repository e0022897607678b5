"""Parts of the card table."""

from functools import cache

from django import template
from django.urls import reverse
from django.utils.html import format_html

from dicepoker_site.games.cards.frames import felt
from dicepoker_site.games.cards.review.costliest import search_on
from dicepoker_site.games.cards.scenes import Scene, since_last_choice
from dicepoker_site.games.coach.coached_game import is_against_reader
from dicepoker_site.games.coach.tags import final_read, opponent
from dicepoker_site.play.models import Match
from dicepoker_site.play.table_view import TableView
from game.cards import Card, parse_cards, write_cards
from game.cards.deck import RANKS, SUIT_NAMES, card_name, rank_of, suit_of

# What a screen reader adds to a card's name for each of its looks.
_SPOKEN_LOOKS = {"up": "face up", "high": "winning", "low": "winning low"}

register = template.Library()
register.simple_tag(felt)
register.simple_tag(final_read)
register.simple_tag(opponent)
register.simple_tag(search_on)
register.filter(parse_cards)
register.filter(is_against_reader)


@register.simple_tag
def unseen_scenes(table: TableView) -> list[Scene]:
    """Of the hand in play, or else of the one that has just ended."""
    hands = [table.hand] if table.hand else table.recent
    return since_last_choice(hands[0]) if hands else []


@register.simple_tag
@cache
def playing_card(card: Card | None, look: str = "") -> str:
    """Face down if `card` is None."""
    if card is None:
        return format_html(
            '<span class="playing-card back" role="img" aria-label="{}"></span>', "hidden card"
        )
    notes = [_SPOKEN_LOOKS[word] for word in look.split() if word in _SPOKEN_LOOKS]
    return format_html(
        '<span class="playing-card {} {}" data-rank="{}" role="img" aria-label="{}"></span>',
        SUIT_NAMES[suit_of(card)],
        look,
        RANKS[rank_of(card)].replace("T", "10"),
        ", ".join([card_name(card), *notes]),
    )


@register.filter(is_safe=True)
def with_replays_of(html: str, match: Match) -> str:
    """A hand's line knows no match, and a student's table is not at its match's address."""
    return html.replace('href="hands/', f'href="{reverse("cards:hands", args=[match.pk])}')


@register.filter
def code(card: Card) -> str:
    return write_cards([card])
