"""Parts of dice pages. The table's have few variants, so each is rendered only once."""

from collections.abc import Sequence
from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.text import get_text_list

import bots
from bots.dice.modeler.read import Reader
from bots.dice.spec import grids
from dicepoker_site.charts import heat_class, heat_maps
from dicepoker_site.games.dice.guide.lessons import lesson_for
from dicepoker_site.games.dice.hands import DiceView
from dicepoker_site.play.models import Match
from game.dice import Seat

register = template.Library()
register.simple_tag(lambda strategy: heat_maps(grids(strategy)), name="strategy_maps")
register.filter(heat_class)
register.filter(lesson_for)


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


@register.filter
def since_last_decision(recent: Sequence[DiceView]) -> Sequence[DiceView]:
    """That decision's hand, and then the next if the bot folded first in it."""
    count = 2 if recent and recent[0].played is None else 1
    return recent[:count][::-1]


@register.filter
def hand_list(numbers: Sequence[int]) -> str:
    return get_text_list([str(number) for number in numbers], "and")


@register.filter
def is_read_aloud(match: Match) -> bool:
    """A read gives the bot's strategy away, so it counts as a hint."""
    return match.offers_hints and not match.strategy and match.bot in _readers()


@cache
def _readers() -> frozenset[str]:
    return frozenset(name for name, bot in bots.available().items() if issubclass(bot, Reader))
