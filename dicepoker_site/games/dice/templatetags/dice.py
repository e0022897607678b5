"""Parts of dice pages. The table's have few variants, so each is rendered only once."""

from collections.abc import Sequence
from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html_join

from bots.dice.spec import grids
from dicepoker_site.charts import heat_class, heat_maps
from dicepoker_site.games.dice.hands import DiceView
from game.dice import Seat

register = template.Library()
register.simple_tag(lambda strategy: heat_maps(grids(strategy)), name="strategy_maps")
register.filter(heat_class)


@register.simple_tag
@cache
def situation(seat: Seat, bet: int, die: int) -> str:
    context = {"small_blind": seat is Seat.SB, "bet": bet, "face": die}
    return render_to_string("dice/_situation.html", context)


@register.simple_tag
@cache
def actions(seat: Seat, bet: int) -> str:
    context = {"small_blind": seat is Seat.SB, "seat": seat, "bet": bet}
    return render_to_string("dice/_actions.html", context)


@register.simple_tag
def reveals(recent: Sequence[DiceView]) -> str:
    """The hands since the person's last decision: that one, and any where the bot folded first."""
    count = 2 if recent and recent[0].played is None else 1
    return format_html_join("", "<p>{}</p>", ((hand.line,) for hand in reversed(recent[:count])))
