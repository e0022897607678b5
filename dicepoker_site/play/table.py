"""What a person can do at a table: look, act and leave. Sockets and forms both end up here."""

import logging
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, TypeVar, cast

from django.core.exceptions import PermissionDenied
from django.db import DatabaseError
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html_join

from dicepoker_site.charts import sparkline
from dicepoker_site.play import match_cache, storage
from dicepoker_site.play.games.base import Game
from dicepoker_site.play.match_cache import CachedMatch
from dicepoker_site.play.models import IDLE_LIMIT, Match
from dicepoker_site.play.open_tables import refresh_tables

logger = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class TableView:
    """Everything that a page may show. Hands appear only as the game's views of them."""

    match: Match
    game: Game[Any]
    hand: Any | None
    recent: list[Any]  # newest first
    results: list[int]  # oldest first

    @property
    def chart(self) -> str:
        start = self.match.chips - sum(self.results)
        return sparkline(list(accumulate(self.results, initial=start)), "Your chips, hand by hand")

    @property
    def recent_rows(self) -> str:
        return format_html_join("", "<li>{}</li>", ((self._line(hand),) for hand in self.recent))

    def _line(self, hand: Any) -> str:
        if hand.number == self.match.timed_out_hand:
            return render_to_string("play/_timed_out_hand.html", {"hand": hand})
        return cast(str, hand.line)


def look(match: Match) -> TableView:
    with match_cache.use(match) as cached:
        _bring_up_to_date(cached)
        return _view(cached)


def as_stored(match: Match) -> TableView:
    """The table without dealing, which needs no bot."""
    with match_cache.use(match) as cached:
        cached.refresh()
        return _view(cached)


def consult(match: Match, question: Callable[[Any, Any], T]) -> tuple[TableView, T]:
    """For hints: the table, and `question(opponents, hand in play)` at the same moment."""
    if not match.offers_hints:
        raise PermissionDenied("This match is played without hints.")
    with match_cache.use(match) as cached:
        cached.refresh()
        shown = _view(cached)
        return shown, question(cached.opponents(), shown.hand)


def act(match: Match, prompt: int, fields: Mapping[str, str]) -> TableView:
    """Answer a prompt. A stale or repeated answer changes nothing."""
    with match_cache.use(match) as cached:
        if not _awaits(cached, prompt):
            _bring_up_to_date(cached)
        if _awaits(cached, prompt):
            hand = cached.pending  # Between hands there is none, and any answer deals the next.
            step = cached.game.act(cached.opponents(), hand.details, fields) if hand else None
            cached.advance(step)
        return _view(cached)


def leave(match: Match) -> None:
    """End a match, folding the pending hand so that quitting never pays.

    Practice takes the hand back if the game deals unasked, since there is no free moment to leave.
    """
    if match.is_ranked or match.site_game.waits_between_hands:
        with match_cache.use(match) as cached:
            cached.refresh()
            _resign(cached)
    if match.is_ranked:
        refresh_tables([match.pk])
    else:
        storage.set_state([match.pk], Match.State.CLOSED)


def end_abandoned_matches(**only: Any) -> None:
    """Resign ranked matches that have been idle too long."""
    abandoned = Match.objects.filter(
        kind=Match.Kind.RANKED,
        state=Match.State.OPEN,
        last_played__lt=timezone.now() - IDLE_LIMIT,
        **only,
    )
    for match in abandoned:
        try:
            look(match)
        except Exception:
            logger.exception("Could not end the abandoned match %s", match.pk)


def _awaits(cached: CachedMatch, prompt: int) -> bool:
    match = cached.match
    is_open = match.state == Match.State.OPEN and not match.is_abandoned
    return is_open and match.prompt == prompt and _has_prompt(cached)


def _has_prompt(cached: CachedMatch) -> bool:
    return cached.pending is not None or cached.is_between_hands


def _bring_up_to_date(cached: CachedMatch) -> None:
    cached.refresh()
    if cached.match.is_abandoned:
        _resign(cached, timed_out=True)
    elif cached.match.state == Match.State.OPEN and not _has_prompt(cached):
        cached.advance(None)


def _resign(cached: CachedMatch, timed_out: bool = False) -> None:
    try:
        _fold_and_close(cached, timed_out)
    except (DatabaseError, Match.DoesNotExist):
        raise
    except Exception:
        logger.exception("The bot failed, so match %s ends without a fold", cached.match_id)
        cached.forget()
        storage.close_unplayable(cached.match_id, timed_out)
        cached.refresh()


def _fold_and_close(cached: CachedMatch, timed_out: bool) -> None:
    # It takes a second try if another process played a hand just now.
    while cached.match.state == Match.State.OPEN:
        match, hand = cached.match, cached.pending
        if timed_out:
            match.timed_out, match.timed_out_hand = True, hand.number if hand else None
        folded = cached.game.forfeit(cached.opponents(), hand.details) if hand else None
        cached.advance(folded, close=True)


def _view(cached: CachedMatch) -> TableView:
    game, hand = cached.game, cached.pending
    return TableView(
        match=copy(cached.match),
        game=game,
        hand=game.view(hand.number, hand.details) if hand else None,
        recent=list(reversed(cached.recent)),
        results=list(cached.results),
    )
