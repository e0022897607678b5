"""The server's half of static/base/live.js: a socket that answers with HTML fragments.

The page sends a JSON object of short texts. An empty one asks for the whole state. htmx swaps each
fragment out of band, into the page's element with the same id.
"""

import json
import logging
import time
from collections import Counter
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils.html import format_html

from dicepoker_site.web import topics

logger = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 4096
MAX_MESSAGES = 300
MESSAGE_WINDOW_SECONDS = 5
MAX_SOCKETS_PER_PLAYER = 20
# Visitors who have not played yet can only watch, and a whole hall may share one address.
MAX_SOCKETS_PER_ADDRESS = 2000

# Close codes: 4000 plus the HTTP status that means the same.
MALFORMED, GONE, TOO_LARGE, TOO_MANY = 4400, 4404, 4413, 4429

_open_sockets: Counter[object] = Counter()


def notice(text: str = "") -> str:
    """The fragment that shows a problem above the page, or clears it."""
    return format_html('<div id="notice" hx-swap-oob="innerHTML">{}</div>', text)


async def refuse(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


class LiveConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Checks the origin and the limits. A subclass fills in `enter`, `answer` and `leave`."""

    # No such layer: a process has one listener for all its sockets (see `topics`).
    channel_layer_alias = "none"

    async def enter(self) -> bool:
        """Whether this visitor may connect."""
        raise NotImplementedError

    async def answer(self, fields: dict[str, str]) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Undo `enter`. Nothing may be saved here: it does not run when the server is killed."""

    def follow(self, topic: str) -> None:
        """Answer an empty message whenever the topic is announced, until the socket closes."""
        if not self.closing:
            self.topics.add(topic)
            topics.follow(topic, self)

    def unfollow(self, topic: str) -> None:
        if topic in self.topics:
            self.topics.remove(topic)
            topics.unfollow(topic, self)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.topics: set[str] = set()
        self.window_start, self.messages = time.monotonic(), 0
        self.entered = self.closing = False
        player = scope["user"].pk
        visitor = player or (scope.get("client") or [None])[0]
        if _open_sockets[visitor] >= (
            MAX_SOCKETS_PER_PLAYER if player else MAX_SOCKETS_PER_ADDRESS
        ):
            logger.warning("Refused %s: too many sockets of %s", scope["path"], visitor)
            await refuse(scope, receive, send)
            return
        _open_sockets[visitor] += 1
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.closing = True
            for topic in list(self.topics):
                self.unfollow(topic)
            _open_sockets[visitor] -= 1
            if not _open_sockets[visitor]:
                del _open_sockets[visitor]
            if self.entered:
                self.leave()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit the one database thread that all sockets share.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.entered = self._same_origin() and await self.enter()
        if self.entered:
            await self.accept()
            await self.answer({})
        else:
            await self.hang_up()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.closing:
            return None
        if self._flooded():
            return await self.hang_up(TOO_MANY)
        if len(text_data or bytes_data or "") > MAX_MESSAGE_BYTES:
            return await self.hang_up(TOO_LARGE)
        fields = _parse(text_data or "")
        if fields is None:
            return await self.hang_up(MALFORMED)
        return await self.answer(fields)

    async def push(self, html: str) -> None:
        # A socket that is closing must not keep the news from the others.
        with suppress(Disconnected):
            if not self.closing:
                await self.send(html)

    async def hang_up(self, code: int | None = None) -> None:
        if self.closing:
            return
        if code in (MALFORMED, TOO_LARGE, TOO_MANY):
            logger.warning("Closed %s with code %s", self.scope["path"], code)
        self.closing = True
        await self.close(code)

    def _same_origin(self) -> bool:
        """Channels' own check accepts every origin when any host name is allowed."""
        headers = {name: value.decode("latin-1").lower() for name, value in self.scope["headers"]}
        try:
            return bool(urlsplit(headers[b"origin"]).netloc == headers[b"host"])
        except (KeyError, ValueError):
            return False

    def _flooded(self) -> bool:
        if time.monotonic() - self.window_start > MESSAGE_WINDOW_SECONDS:
            self.window_start, self.messages = time.monotonic(), 0
        self.messages += 1
        return self.messages > MAX_MESSAGES


def _parse(text: str) -> dict[str, str] | None:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if isinstance(fields, dict) and all(isinstance(value, str) for value in fields.values()):
        return fields
    return None
