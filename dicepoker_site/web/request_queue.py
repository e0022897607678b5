"""Build pages, or open sockets, one at a time, and let waiting actions go first.

Django gives every request a thread. When a round starts on hundreds of phones at once, those
threads would starve the tables of Python's lock, and time out on each other's writes.
"""

import asyncio
from collections import defaultdict
from typing import Any

from dicepoker_site.web.runtime import runtime

# A page that waits for something, or has much to compute, gives up its turn after this long.
LONGEST_TURN_SECONDS = 0.1


class RequestQueue:
    """ASGI middleware. A turn ends when the answer starts, so a slow phone holds up nobody."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self.turn = asyncio.Lock()
        # Pages and sockets queue apart, or the first phone's socket would wait for the last page.
        self.queues: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        loop, holds_turn = asyncio.get_running_loop(), True

        def end_turn() -> None:
            nonlocal holds_turn
            if holds_turn:
                holds_turn = False
                self.turn.release()

        async def send_after_turn(message: Any) -> None:
            # A socket's work is in its first message.
            if message["type"] != "websocket.accept":
                end_turn()
            await send(message)

        async with self.queues[scope["type"]]:
            await self.turn.acquire()
        try:
            # An empty job at the back of the tables' queue is done when all before it are.
            queue_end = loop.run_in_executor(runtime.threads.quick_tables, lambda: None)
            await asyncio.wait([queue_end], timeout=LONGEST_TURN_SECONDS)
            loop.call_later(LONGEST_TURN_SECONDS, end_turn)
            await self.application(scope, receive, send_after_turn)
        finally:
            end_turn()
