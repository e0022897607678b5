from concurrent.futures import ThreadPoolExecutor

from channels.db import database_sync_to_async

from dicepoker_site.play import nudges
from dicepoker_site.play.models import Match
from dicepoker_site.play.replies import reply
from dicepoker_site.play.sittings import sitting_of
from dicepoker_site.web.sockets import LiveConsumer

# Rebuilding a bot from a long match takes seconds, which must not delay the tables in play.
_resuming = ThreadPoolExecutor(4, "resuming")


class TableConsumer(LiveConsumer):
    """One tab on one match."""

    async def enter(self) -> bool:
        match = await database_sync_to_async(self._own_match)()
        if match is None:
            return False
        self.match = match
        nudges.join(match.pk, self)
        return True

    async def answer(self, fields: dict[str, str]) -> None:
        sitting = sitting_of(self.match)
        threads = sitting.game.threads if fields and sitting.is_ready else _resuming
        off_loop = database_sync_to_async(reply, thread_sensitive=False, executor=threads)
        html = await off_loop(self.match, fields)
        # The player's other tabs follow an action.
        for table in nudges.tables_of(self.match.pk) if fields else [self]:
            await table.push(html)

    def leave(self) -> None:
        nudges.leave(self.match.pk, self)

    def _own_match(self) -> Match | None:
        match_id = self.scope["url_route"]["kwargs"]["match_id"]
        return Match.objects.filter(pk=match_id, player=self.scope["user"].pk).first()
