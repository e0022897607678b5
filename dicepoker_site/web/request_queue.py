"""Build pages, or open sockets, one at a time.

Django gives every request a thread. When hundreds of phones scan the class's code at once, those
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
        # Pages and sockets queue apart, or the first phone's socket would wait for the last page.
        self.queues: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        loop, turn, holds_turn = asyncio.get_running_loop(), runtime.request_turn, True

        def end_turn() -> None:
            nonlocal holds_turn
            if holds_turn:
                holds_turn = False
                turn.release()

        async def send_after_turn(message: Any) -> None:
            end_turn()
            await send(message)

        async with self.queues[scope["type"]]:
            await turn.acquire()
        try:
            loop.call_later(LONGEST_TURN_SECONDS, end_turn)
            await self.application(scope, receive, send_after_turn)
        finally:
            end_turn()
