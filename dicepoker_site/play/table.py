"""What a person can do at a table: look, act and leave. Sockets and forms both end up here."""

import logging
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, cast

from django.db import DatabaseError
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html_join

from dicepoker_site.charts import sparkline
from dicepoker_site.play import storage
from dicepoker_site.play.games.base import Game
from dicepoker_site.play.models import IDLE_LIMIT, Match
from dicepoker_site.play.nudges import nudge
from dicepoker_site.play.sittings import Sitting, sit_at

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Table:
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


def look(match: Match) -> Table:
    with sit_at(match) as sitting:
        _bring_up_to_date(sitting)
        return _table(sitting)


def as_stored(match: Match) -> Table:
    """The table without dealing, which needs no bot."""
    with sit_at(match) as sitting:
        sitting.refresh()
        return _table(sitting)


def act(match: Match, prompt: int, fields: Mapping[str, str]) -> Table:
    """Answer a prompt. A stale or repeated answer changes nothing."""
    with sit_at(match) as sitting:
        if not _awaits(sitting, prompt):
            _bring_up_to_date(sitting)
        if _awaits(sitting, prompt):
            hand = sitting.pending  # Between hands there is none, and any answer deals the next.
            step = sitting.game.act(sitting.opponents(), hand.details, fields) if hand else None
            sitting.advance(step)
        return _table(sitting)


def leave(match: Match) -> None:
    """End a match. Leaving a ranked one folds the pending hand, so that quitting never pays."""
    if not match.is_ranked:
        storage.set_state([match.pk], Match.State.CLOSED)
        return
    with sit_at(match) as sitting:
        sitting.refresh()
        _resign(sitting)
    nudge([match.pk])


def end_abandoned_matches(**only: Any) -> None:
    """Resign ranked matches that have been idle too long: a few a call, to keep pages quick."""
    abandoned = Match.objects.filter(
        kind=Match.Kind.RANKED,
        state=Match.State.OPEN,
        last_played__lt=timezone.now() - IDLE_LIMIT,
        **only,
    )
    for match in abandoned[:10]:
        try:
            look(match)
        except Exception:
            logger.exception("Could not end the abandoned match %s", match.pk)


def _awaits(sitting: Sitting, prompt: int) -> bool:
    match = sitting.match
    is_open = match.state == Match.State.OPEN and not match.is_abandoned
    return is_open and match.prompt == prompt and _has_prompt(sitting)


def _has_prompt(sitting: Sitting) -> bool:
    return sitting.pending is not None or sitting.is_between_hands


def _bring_up_to_date(sitting: Sitting) -> None:
    sitting.refresh()
    if sitting.match.is_abandoned:
        _resign(sitting, timed_out=True)
    elif sitting.match.state == Match.State.OPEN and not _has_prompt(sitting):
        sitting.advance(None)


def _resign(sitting: Sitting, timed_out: bool = False) -> None:
    try:
        _fold_and_close(sitting, timed_out)
    except (DatabaseError, Match.DoesNotExist):
        raise
    except Exception:
        logger.exception("The bot failed, so match %s ends without a fold", sitting.match_id)
        sitting.forget()
        storage.close_unplayable(sitting.match_id, timed_out)
        sitting.refresh()


def _fold_and_close(sitting: Sitting, timed_out: bool) -> None:
    # It takes a second try if another process played a hand just now.
    while not sitting.match.is_closed:
        match, hand = sitting.match, sitting.pending
        if timed_out:
            match.timed_out, match.timed_out_hand = True, hand.number if hand else None
        folded = sitting.game.forfeit(sitting.opponents(), hand.details) if hand else None
        sitting.advance(folded, close=True)


def _table(sitting: Sitting) -> Table:
    game, hand = sitting.game, sitting.pending
    return Table(
        match=copy(sitting.match),
        game=game,
        hand=game.view(hand.number, hand.details) if hand else None,
        recent=list(reversed(sitting.recent)),
        results=list(sitting.results),
    )
