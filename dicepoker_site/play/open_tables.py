"""Tell the open tables of some matches, in every process, to fetch their state again.

The message carries no state. If one is lost, a page catches up with its next click or heartbeat.
"""

import asyncio
import logging
from collections.abc import Iterable

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from dicepoker_site.web.sockets import LiveConsumer

logger = logging.getLogger(__name__)

_GROUP = "tables"
# Group membership expires, and is lost when Redis restarts.
_REJOIN_SECONDS = 30

_tables: dict[int, set[LiveConsumer]] = {}
_listener: asyncio.Task[None] | None = None
_answering: set[asyncio.Future[list[BaseException | None]]] = set()


def refresh_tables(match_ids: Iterable[int]) -> None:
    message = {"type": "refresh", "matches": list(match_ids)}
    try:
        async_to_sync(get_channel_layer().group_send)(_GROUP, message)
    except Exception as error:  # The change is saved. Redis being down only delays the news.
        logger.warning("Could not tell the tables to refresh: %s", error)


def tables_of(match_id: int) -> list[LiveConsumer]:
    """This process's sockets on one match."""
    return list(_tables.get(match_id, ()))


def join(match_id: int, table: LiveConsumer) -> None:
    global _listener
    _tables.setdefault(match_id, set()).add(table)
    if _listener is None or _listener.done():
        _listener = asyncio.create_task(_listen())


def leave(match_id: int, table: LiveConsumer) -> None:
    global _listener
    _tables[match_id].remove(table)
    if not _tables[match_id]:
        del _tables[match_id]
    if not _tables and _listener:
        _listener.cancel()
        _listener = None


async def _listen() -> None:
    """One listener a process: a layer's broadcast to every socket would take quadratic time."""
    layer = get_channel_layer()
    channel = await layer.new_channel()
    while True:
        try:
            await layer.group_add(_GROUP, channel)
            async with asyncio.timeout(_REJOIN_SECONDS):
                message = await layer.receive(channel)
        except TimeoutError:
            continue
        except Exception as error:
            logger.warning("Could not listen for changed matches: %s", error)
            await asyncio.sleep(1)
            continue
        tables = [table for match_id in message["matches"] for table in tables_of(match_id)]
        # Not awaited, so that a table whose bot is slow to resume delays no later message.
        answers = asyncio.gather(*(table.answer({}) for table in tables), return_exceptions=True)
        _answering.add(answers)
        answers.add_done_callback(_answering.discard)
