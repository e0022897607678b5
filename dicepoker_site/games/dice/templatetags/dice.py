"""Parts of dice pages. The table's have few variants, so each is rendered only once."""

from collections.abc import Sequence

from django import template
from django.utils.text import get_text_list

from bots.dice.spec import grid_at, grids
from dicepoker_site.charts import heat_class, heat_maps
from dicepoker_site.games.coach.tags import final_read, opponent
from dicepoker_site.games.dice.guide.lessons import lesson_for
from dicepoker_site.games.dice.hands import DiceView
from dicepoker_site.games.dice.situation import Situation
from dicepoker_site.play.table_view import TableView
from dicepoker_site.web.parts import render_part
from game.dice import Strategy

register = template.Library()
register.filter(heat_class)
register.filter(lesson_for)
register.simple_tag(final_read)
register.simple_tag(opponent)


@register.simple_tag
def strategy_maps(strategy: Strategy, fixed_bet: int | None = None) -> str:
    return heat_maps([grid_at(strategy, fixed_bet)] if fixed_bet else grids(strategy))


@register.simple_tag
def situation(at: Situation) -> str:
    return render_part(
        "dice/_situation.html", small_blind=at.is_small_blind, bet=at.bet, face=at.die
    )


@register.simple_tag
def actions(at: Situation) -> str:
    return render_part(
        "dice/_actions.html", small_blind=at.is_small_blind, seat=at.seat, bet=at.bet
    )


@register.simple_tag
def since_last_decision(table: TableView) -> Sequence[DiceView]:
    """That decision's hand, and then the next if the bot folded first in it."""
    recent = table.recent
    count = 2 if recent and recent[0].played is None else 1
    return recent[:count][::-1]


@register.filter
def hand_list(numbers: Sequence[int]) -> str:
    return get_text_list([str(number) for number in numbers], "and")
