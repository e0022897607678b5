import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicepoker_site.web import request_queue
from dicepoker_site.web.runtime import runtime


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(request_queue, "LONGEST_TURN_SECONDS", 60)


@pytest.fixture
def tables():
    runtime.threads.quick_tables = ThreadPoolExecutor(1)
    return runtime.threads.quick_tables


async def ignore(message):
    pass


def request(gate, path):
    return asyncio.create_task(gate({"type": "http", "path": path}, None, ignore))


async def test_pages_are_built_one_at_a_time_but_sent_together():
    events, all_sending = [], asyncio.Barrier(3)

    async def site(scope, receive, send):
        events.append("building")
        await asyncio.sleep(0.01)
        events.append("built")
        await send({"type": "http.response.start"})
        await all_sending.wait()

    gate = request_queue.RequestQueue(site)
    await asyncio.wait_for(asyncio.gather(*(request(gate, "/") for _ in range(3))), 30)
    assert events == ["building", "built"] * 3


async def test_a_page_waits_for_the_actions_before_it(tables):
    action_may_end, events = threading.Event(), []
    tables.submit(lambda: action_may_end.wait(30) and events.append("action"))

    async def site(scope, receive, send):
        events.append("page")

    page = request(request_queue.RequestQueue(site), "/")
    await asyncio.sleep(0.05)
    action_may_end.set()
    await page
    assert events == ["action", "page"]


async def test_a_stuck_page_or_table_does_not_stop_the_site(monkeypatch, tables):
    monkeypatch.setattr(request_queue, "LONGEST_TURN_SECONDS", 0.01)
    unstuck = threading.Event()
    tables.submit(unstuck.wait, 60)

    async def site(scope, receive, send):
        if scope["path"] == "/stuck/":
            await asyncio.sleep(60)

    gate = request_queue.RequestQueue(site)
    stuck = request(gate, "/stuck/")
    await asyncio.wait_for(request(gate, "/"), 30)
    assert not stuck.done()
    stuck.cancel()
    unstuck.set()
