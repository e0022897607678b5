import asyncio

import pytest

from dicepoker_site.web import request_queue


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(request_queue, "LONGEST_TURN_SECONDS", 60)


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


async def test_a_socket_that_waits_for_its_phone_holds_up_nobody():
    async def site(scope, receive, send):
        if scope["type"] == "websocket":
            await send({"type": "websocket.accept"})
            await asyncio.sleep(60)

    gate = request_queue.RequestQueue(site)
    silent = asyncio.create_task(gate({"type": "websocket"}, None, ignore))
    await asyncio.wait_for(request(gate, "/"), 30)
    assert not silent.done()
    silent.cancel()


async def test_a_stuck_page_does_not_stop_the_site(monkeypatch):
    monkeypatch.setattr(request_queue, "LONGEST_TURN_SECONDS", 0.01)

    async def site(scope, receive, send):
        if scope["path"] == "/stuck/":
            await asyncio.sleep(60)

    gate = request_queue.RequestQueue(site)
    stuck = request(gate, "/stuck/")
    await asyncio.wait_for(request(gate, "/"), 30)
    assert not stuck.done()
    stuck.cancel()
