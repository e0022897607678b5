"""Turn what a table's page sent into the HTML that answers it."""

import logging
from collections.abc import Mapping, Sequence

from django.db import DatabaseError

from dicepoker_site.play import table
from dicepoker_site.play.games.base import IllegalActionError
from dicepoker_site.play.models import Match
from dicepoker_site.play.table_view import TableView
from dicepoker_site.web.middleware import DATABASE_TROUBLE
from dicepoker_site.web.sockets import notice

logger = logging.getLogger(__name__)

BOT_TROUBLE = "The bot ran into a problem, so your move was not played. Nothing was lost."
NO_PROMPT = "That move did not say which decision it answers."
_NO_NOTICE = notice()


def reply(match: Match, fields: Mapping[str, str]) -> str:
    """The whole table after the action in `fields`, if there is one, or else a notice."""
    return reply_to_all([(match, fields)])[0]


def reply_to_all(messages: Sequence[tuple[Match, Mapping[str, str]]]) -> list[str]:
    """As `reply`, for different matches, whose actions share a commit."""
    moves = [_move(match, fields) for match, fields in messages]
    outcomes = iter(table.act_together([move for move in moves if move]))
    return [_html(move.match, next(outcomes)) if move else notice(NO_PROMPT) for move in moves]


def _move(match: Match, fields: Mapping[str, str]) -> table.Move | None:
    try:
        return table.Move(match, int(fields["prompt"]) if fields else None, fields)
    except (KeyError, ValueError):
        return None


def _html(match: Match, outcome: TableView | Exception) -> str:
    if isinstance(outcome, Exception):
        return notice(_explain(match, outcome))
    try:
        return _NO_NOTICE + outcome.html()
    except Exception:
        logger.exception("Could not show match %s", match.pk)
        return notice("This table could not be shown. Nothing was lost.")


def _explain(match: Match, error: Exception) -> str:
    if isinstance(error, IllegalActionError):
        return str(error)
    if isinstance(error, Match.DoesNotExist):
        return "This match has been deleted."
    if isinstance(error, DatabaseError):
        logger.error("The database failed in match %s: %s", match.pk, error)
        return DATABASE_TROUBLE
    logger.error("%s failed in match %s", match.bot, match.pk, exc_info=error)
    return BOT_TROUBLE
