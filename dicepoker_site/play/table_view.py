"""A table as its page may show it."""

from copy import copy
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, cast

from django.core.exceptions import ImproperlyConfigured
from django.template.loader import render_to_string
from django.utils.html import conditional_escape
from django.utils.safestring import mark_safe

from dicepoker_site.charts import sparkline
from dicepoker_site.play.games.base import Game
from dicepoker_site.play.match_cache import CachedMatch
from dicepoker_site.play.models import Match
from dicepoker_site.web.parts import render_part


@dataclass(frozen=True)
class TableView:
    """Everything that a page may show. Hands appear only as the game's views of them."""

    match: Match
    game: Game[Any]
    hand: Any | None
    recent: list[Any]  # newest first
    results: list[int]  # oldest first

    def html(self) -> str:
        """The game's template, marked for swapping, so that a game need know nothing of sockets."""
        context = {"table": self, "match": self.match, "hand": self.hand}
        plain = render_to_string(self.game.template, context)
        if 'id="table"' not in plain:
            raise ImproperlyConfigured(f'{self.game.template} has no element with id="table".')
        marks = f'hx-swap-oob="innerHTML" data-match="{self.match.pk}"'
        return mark_safe(plain.replace('id="table"', f'{marks} id="table"', 1))

    @property
    def standing(self) -> str:
        match = self.match
        return render_part(
            "play/_standing.html",
            chips=match.chips,
            hands=match.hands,
            limit=match.hand_limit,
            is_continuation=match.is_continuation,
        )

    @property
    def chart(self) -> str:
        start = self.match.chips - sum(self.results)
        return sparkline(list(accumulate(self.results, initial=start)), "Your chips, hand by hand")

    @property
    def recent_rows(self) -> str:
        lines = [conditional_escape(self._line(hand)) for hand in self.recent]
        return mark_safe("".join([f"<li>{line}</li>" for line in lines]))

    def _line(self, hand: Any) -> str:
        if hand.number == self.match.timed_out_hand:
            return render_to_string("play/_timed_out_hand.html", {"hand": hand})
        return cast(str, hand.line)


def view_of(cached: CachedMatch) -> TableView:
    game, hand = cached.game, cached.pending
    return TableView(
        match=copy(cached.match),
        game=game,
        hand=game.view(hand.number, hand.details) if hand else None,
        recent=list(reversed(cached.recent)),
        results=list(cached.results),
    )
