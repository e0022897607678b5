"""Tell the sockets that follow a topic, in every process, to fetch their state again.

The message carries no state. If one is lost, a page catches up with its next heartbeat.
"""

import asyncio
import logging
import threading
from collections.abc import Iterable
from typing import Protocol

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

logger = logging.getLogger(__name__)

_GROUP = "topics"
# Group membership expires, and is lost when Redis restarts.
_REJOIN_SECONDS = 30


class Follower(Protocol):
    async def answer(self, fields: dict[str, str]) -> None: ...

    async def push(self, html: str) -> None: ...


_unsent = threading.local()
_followers: dict[str, set[Follower]] = {}
_listener: asyncio.Task[None] | None = None
_answering: set[asyncio.Task[None]] = set()


def announce(topics: Iterable[str]) -> None:
    """Inside a transaction, all its news waits for the commit, and goes out as one message."""
    vars(_unsent).setdefault("topics", set()).update(topics)
    transaction.on_commit(_send)


def _send() -> None:
    # Topics of a transaction that was rolled back go along too, which costs only a look.
    if topics := vars(_unsent).pop("topics", None):
        message = {"type": "changed", "topics": list(topics)}
        try:
            async_to_sync(get_channel_layer().group_send)(_GROUP, message)
        except Exception as error:  # The change is saved. Redis being down only delays the news.
            logger.warning("Could not tell the open pages of a change: %s", error)


def followers(topic: str) -> list[Follower]:
    """Those in this process."""
    return list(_followers.get(topic, ()))


def follow(topic: str, follower: Follower) -> None:
    global _listener
    _followers.setdefault(topic, set()).add(follower)
    if _listener is None or _listener.done():
        _listener = asyncio.create_task(_listen())


def unfollow(topic: str, follower: Follower) -> None:
    global _listener
    _followers[topic].remove(follower)
    if not _followers[topic]:
        del _followers[topic]
    if not _followers and _listener:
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
            logger.warning("Could not listen for changes: %s", error)
            await asyncio.sleep(1)
            continue
        for follower in {each for topic in message["topics"] for each in followers(topic)}:
            # Not awaited, so that a table whose bot is slow to resume delays no other.
            task = asyncio.create_task(follower.answer({}))
            _answering.add(task)
            task.add_done_callback(_answering.discard)
