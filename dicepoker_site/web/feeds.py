"""Pages that many people watch: read twice a second, once a process, and pushed when changed.

The cost follows the clock, not the number of actions or watchers. Feeds read the database, so
they also see what other processes did.
"""

import asyncio
import logging
from collections.abc import Hashable

from channels.db import database_sync_to_async
from django.core.exceptions import ObjectDoesNotExist

from dicepoker_site.web.runtime import runtime
from dicepoker_site.web.sockets import GONE, LiveConsumer

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 0.5


class FeedConsumer(LiveConsumer):
    """A subclass says which feed a visitor may watch, and how to read it."""

    def topic(self) -> Hashable | None:
        """What this visitor watches, or None to refuse them. May use the database."""
        raise NotImplementedError

    def read(self) -> str:
        """The fragments for `self.watched`. Every watcher of that topic gets the same ones."""
        raise NotImplementedError

    async def enter(self) -> bool:
        self.watched = await database_sync_to_async(self.topic)()
        if self.watched is None:
            return False
        self.key = (type(self), self.watched)
        if self.key not in _feeds:
            _feeds[self.key] = _Feed(self)
        _feeds[self.key].watchers.add(self)
        return True

    async def answer(self, fields: dict[str, str]) -> None:
        # Before the first reading there is nothing to say: the feed itself will push it.
        if latest := _feeds[self.key].latest:
            await self.push(latest)

    def leave(self) -> None:
        feed = _feeds[self.key]
        feed.watchers.remove(self)
        if not feed.watchers:
            _feeds.pop(self.key).task.cancel()


class _Feed:
    def __init__(self, reader: FeedConsumer) -> None:
        self.watchers: set[FeedConsumer] = set()
        self.latest = ""
        self.task = asyncio.create_task(self._run(reader))

    async def _run(self, reader: FeedConsumer) -> None:
        threads = runtime.threads.feeds
        read = database_sync_to_async(reader.read, thread_sensitive=False, executor=threads)
        while True:
            try:
                await self._share(await read())
            except ObjectDoesNotExist:
                for watcher in list(self.watchers):
                    await watcher.hang_up(GONE)
            except Exception:
                logger.exception("Could not read the feed %s", reader.watched)
            await asyncio.sleep(INTERVAL_SECONDS)

    async def _share(self, html: str) -> None:
        if html != self.latest:
            self.latest = html
            for watcher in list(self.watchers):
                await watcher.push(html)


_feeds: dict[tuple[type[FeedConsumer], Hashable], _Feed] = {}
