from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from channels.db import database_sync_to_async
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError
from django.http import HttpRequest

from dicepoker_site.play import nudges
from dicepoker_site.play.models import Match
from dicepoker_site.play.replies import reply
from dicepoker_site.play.sittings import sitting_of
from dicepoker_site.web.sockets import GONE, LiveConsumer

# Rebuilding a bot from a long match takes seconds, which must not delay the tables in play.
_resuming = ThreadPoolExecutor(4, "resuming")


class TableConsumer(LiveConsumer):
    """One tab on one match."""

    async def enter(self) -> bool:
        match = await database_sync_to_async(self._own_match)()
        if match is None:
            return False
        self.match, self.is_new = match, True
        nudges.join(match.pk, self)
        return True

    async def answer(self, fields: dict[str, str]) -> None:
        sitting = sitting_of(self.match)
        threads = sitting.game.threads if fields and sitting.is_ready else _resuming
        off_loop = database_sync_to_async(self._reply, thread_sensitive=False, executor=threads)
        html = await off_loop(fields)
        if html is None:
            await self.hang_up(GONE)
            return
        # The player's other tabs follow an action.
        for table in nudges.tables_of(self.match.pk) if fields else [self]:
            await table.push(html)

    def leave(self) -> None:
        nudges.leave(self.match.pk, self)

    def _reply(self, fields: dict[str, str]) -> str | None:
        """None for a tab that wakes to find its player logged out, or its match gone."""
        is_waking, self.is_new = not (fields or self.is_new), False
        # `reply` has the words for a database that fails.
        with suppress(DatabaseError):
            if is_waking and not (self._is_still_logged_in() and self._own_match()):
                return None
        return reply(self.match, fields)

    def _is_still_logged_in(self) -> bool:
        """Django's own check of a request, on the session as it is stored now."""
        request, session = HttpRequest(), self.scope["session"]
        request.session = SessionStore(session.session_key)
        return get_user(request).is_authenticated

    def _own_match(self) -> Match | None:
        match_id = self.scope["url_route"]["kwargs"]["match_id"]
        return Match.objects.filter(pk=match_id, player=self.scope["user"].pk).first()
