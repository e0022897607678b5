"""Parts of Kuhn and Leduc pages. The table's have few variants, so each is rendered only once."""

from typing import Any

from django import template
from django.utils.html import format_html

from dicepoker_site.charts import heat_class
from dicepoker_site.games.coach.tags import final_read, opponent
from dicepoker_site.games.trees import wording
from dicepoker_site.games.trees.rates import rates
from dicepoker_site.games.trees.situation import situation_of
from dicepoker_site.web.parts import render_part
from game.trees.hand import View
from game.trees.rules import RAISE, RANK_NAMES, RANKS

_SHOWN_AS_ZERO = 0.005

register = template.Library()
register.filter(heat_class)
register.filter(situation_of)
register.filter(wording.ending)
register.filter(wording.outcome)
register.filter(wording.question)
register.filter(wording.story)
register.simple_tag(final_read)
register.simple_tag(opponent)
register.simple_tag(rates)


@register.simple_tag
def rank_card(rank: str = "") -> str:
    """Face down without a rank. Suits play no part in these games, so the cards have none."""
    return format_html(
        '<span class="rank-card" data-rank="{}" role="img" aria-label="{}"></span>',
        rank or "hidden",
        RANK_NAMES.get(rank, "hidden card"),
    )


@register.simple_tag
def layout(seen: View) -> str:
    return render_part("trees/_layout.html", seen=seen)


@register.simple_tag
def scene(seen: View) -> str:
    return render_part("trees/_scene.html", seen=seen)


@register.simple_tag
def actions(seen: View) -> str:
    betting = seen.betting
    price = betting.price(RAISE) if RAISE in betting.legal else 0
    return render_part("trees/_actions.html", to_call=betting.to_call, raise_price=price)


@register.simple_tag
def on_felt(seen: View) -> dict[str, Any]:
    """What each player last did in this round, and which cards have only just appeared."""
    moves, betting = list(wording.moves(seen)), seen.betting
    latest = {move.is_own: move.deed for move in moves if move.round == betting.round}
    return {
        "own_move": latest.get(True, ""),
        "bot_move": latest.get(False, ""),
        "has_board": len(seen.game.bets) > 1,
        "is_new_round": True not in latest,
    }


@register.simple_tag
def by_rank(holds: list[float], folds: list[float]) -> list[tuple[str, float, float | None]]:
    """Each card that the opponent may hold, the chance of that, and its chance to fold it."""
    return [
        (rank, holds[index], folds[index] if folds and holds[index] >= _SHOWN_AS_ZERO else None)
        for index, rank in enumerate(RANKS)
    ]
