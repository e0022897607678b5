"""The yardstick for a server: a bare Channels consumer that sends each message back."""

import asyncio
import subprocess
import sys
import time
from contextlib import aclosing

from channels.generic.websocket import AsyncWebsocketConsumer

from dicepoker_site.rehearsal.browser import Browser
from tests.servers import free_port, is_listening, wait_until


class Echo(AsyncWebsocketConsumer):  # type: ignore[misc]
    async def receive(self, text_data: str) -> None:
        await self.send(text_data)


def serve(port: int) -> None:
    from daphne.server import Server
    from django.conf import settings

    # No channel layer, no login and no database: as quick as a consumer can be.
    settings.configure()
    Server(Echo.as_asgi(), endpoints=[f"tcp:port={port}:interface=127.0.0.1:backlog=1024"]).run()


async def echo_rate(clients: int, seconds: float) -> float:
    """Round trips a second, with every client waiting for each reply as a player does."""
    port = free_port()

    async def chat() -> int:
        replies = 0
        browser = Browser(f"http://127.0.0.1:{port}")
        async with aclosing(browser), browser.socket("/") as socket:
            while time.perf_counter() < end:
                await socket.send_json({"prompt": "1", "action": "fold"})
                await socket.receive_str()
                replies += 1
        return replies

    with subprocess.Popen([sys.executable, "-m", "benchmarks.echo", str(port)]) as server:
        try:
            wait_until(lambda: is_listening(port))
            end = time.perf_counter() + seconds
            return sum(await asyncio.gather(*(chat() for _ in range(clients)))) / seconds
        finally:
            server.kill()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
