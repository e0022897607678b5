import asyncio
from concurrent.futures import Executor
from weakref import WeakValueDictionary

from channels.db import database_sync_to_async
from django.db import DatabaseError, connection

from dicepoker_site.play import match_cache, open_tables
from dicepoker_site.play.models import Match
from dicepoker_site.play.replies import reply
from dicepoker_site.web.middleware import DATABASE_TROUBLE
from dicepoker_site.web.runtime import runtime
from dicepoker_site.web.sockets import GONE, LiveConsumer, notice

# A player's tabs take turns at the resuming threads, so that nobody can fill them all.
_turn_by_player: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

# Every move asks this, and Django's own check of a login takes two queries through the ORM.
_MAY_STILL_PLAY = """
    SELECT 1 FROM play_match, players_player, django_session
    WHERE play_match.id = %s AND player_id = %s AND players_player.id = player_id
    AND is_active AND password = %s AND session_key = %s
"""


class TableConsumer(LiveConsumer):
    """One tab on one match."""

    async def enter(self) -> bool:
        match_id = self.scope["url_route"]["kwargs"]["match_id"]
        own = Match.objects.filter(pk=match_id, player=self.scope["user"].pk)
        match = await database_sync_to_async(own.first)()
        if match is None:
            return False
        self.match = match
        self.turn = _turn_by_player.setdefault(match.player_id, asyncio.Lock())
        open_tables.join(match.pk, self)
        return True

    async def answer(self, fields: dict[str, str]) -> None:
        if fields and match_cache.is_ready(self.match):
            threads, is_slow = runtime.threads, self.match.site_game.thinks_slowly
            html = await self._reply_on(
                threads.slow_tables if is_slow else threads.quick_tables, fields
            )
        else:
            # Shielded: a tab that closes cannot stop its thread, so it must not give up its turn.
            html = await asyncio.shield(self._reply_in_turn(fields))
        if html is None:
            await self.hang_up(GONE)
            return
        # The player's other tabs follow an action.
        for table in open_tables.tables_of(self.match.pk) if fields else [self]:
            await table.push(html)

    def leave(self) -> None:
        open_tables.leave(self.match.pk, self)

    async def _reply_in_turn(self, fields: dict[str, str]) -> str | None:
        async with self.turn:
            return await self._reply_on(runtime.threads.resuming, fields)

    async def _reply_on(self, threads: Executor, fields: dict[str, str]) -> str | None:
        off_loop = database_sync_to_async(self._reply, thread_sensitive=False, executor=threads)
        html: str | None = await off_loop(fields)
        return html

    def _reply(self, fields: dict[str, str]) -> str | None:
        """None once the login has ended, or the match is no longer this player's."""
        player, session = self.scope["user"], self.scope["session"]
        try:
            with connection.cursor() as cursor:
                login = [player.pk, player.password, session.session_key]
                cursor.execute(_MAY_STILL_PLAY, [self.match.pk, *login])
                may_play = cursor.fetchone()
        except DatabaseError:
            return notice(DATABASE_TROUBLE)
        return reply(self.match, fields) if may_play else None
