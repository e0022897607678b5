"""Turn what a table's page sent into the HTML that answers it."""

import logging
from collections.abc import Mapping

from django.db import DatabaseError
from django.template.loader import render_to_string

from dicepoker_site.play import table
from dicepoker_site.play.games.base import IllegalActionError
from dicepoker_site.play.models import Match
from dicepoker_site.web.middleware import DATABASE_TROUBLE
from dicepoker_site.web.sockets import notice

logger = logging.getLogger(__name__)

BOT_TROUBLE = "The bot ran into a problem, so your move was not played. Nothing was lost."


def reply(match: Match, fields: Mapping[str, str]) -> str:
    """The whole table after the action in `fields`, if there is one, or else a notice."""
    try:
        shown = table.act(match, _prompt(fields), fields) if fields else table.look(match)
    except IllegalActionError as error:
        return notice(str(error))
    except Match.DoesNotExist:
        return notice("This match has been deleted.")
    except DatabaseError as error:
        logger.error("The database failed in match %s: %s", match.pk, error)
        return notice(DATABASE_TROUBLE)
    except Exception:
        logger.exception("%s failed in match %s", match.bot, match.pk)
        return notice(BOT_TROUBLE)
    return notice() + render_to_string(shown.game.template, {"table": shown})


def _prompt(fields: Mapping[str, str]) -> int:
    try:
        return int(fields["prompt"])
    except (KeyError, ValueError):
        raise IllegalActionError("That move did not say which decision it answers.") from None
