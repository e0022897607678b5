"""The loop that a real server runs on, and how that server stops."""

import signal
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.servers import Server, wait_until
from tests.visitors import PATIENCE, Visitor

# Far more than stopping takes, and less than any timeout that it might wait for.
STOP_SECONDS = 8
# Once a second, Daphne forgets the requests that it has answered.
FORGETTING_SECONDS = 1.2

NAME_THE_LOOP = """
import asyncio
from django.core.signals import request_started
from dicepoker_site.cli import main

async def name_the_loop(**_):
    print("Answered on", type(asyncio.get_running_loop()).__module__, flush=True)

request_started.connect(name_the_loop)
main()
"""

# Holds a page's thread in the middleware, ahead of the part that needs the loop again.
SLOW_PAGES = """
import time
from django.middleware.security import SecurityMiddleware
from dicepoker_site.cli import main

def dawdle(self, request):
    print("Dawdling", flush=True)
    time.sleep(1)

SecurityMiddleware.process_request = dawdle
main()
"""

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")


class LoopNamingServer(Server):
    program = [sys.executable, "-c", NAME_THE_LOOP]


class SlowServer(Server):
    program = [sys.executable, "-c", SLOW_PAGES]


def test_requests_are_answered_on_uvloop_or_winloop(migrated_folder):
    with LoopNamingServer(migrated_folder, DATABASE_URL="") as server:
        Visitor(server).get("/health/")
    assert f"Answered on {'winloop' if sys.platform == 'win32' else 'uvloop'}" in server.log


def kept_alive(server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("GET", "/health/")
    connection.getresponse().read()
    return closing(connection)


@needs_signals
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_a_signal_stops_it_quietly_while_connections_are_open(migrated_folder, stop):
    with Server(migrated_folder, DATABASE_URL="") as server, ExitStack() as connections:
        visitor = Visitor(server)
        for _ in range(3):
            connections.enter_context(kept_alive(server))
            connections.enter_context(visitor.socket(visitor.start())).recv(PATIENCE)
        said = server.log
        server.process.send_signal(stop)
        assert server.process.wait(STOP_SECONDS) == 0
    assert server.log == said


@needs_signals
def test_it_stops_in_the_middle_of_a_page(migrated_folder):
    with (
        SlowServer(migrated_folder, DATABASE_URL="") as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as idle,
        closing(HTTPConnection("127.0.0.1", server.port)) as busy,
    ):
        idle.request("GET", "/health/")
        idle.getresponse().read()
        time.sleep(FORGETTING_SECONDS)
        busy.request("GET", "/")
        wait_until(lambda: "Dawdling" in server.log)
        server.process.terminate()
        assert server.process.wait(STOP_SECONDS) == 0
    assert server.log.endswith("Dawdling\n")
