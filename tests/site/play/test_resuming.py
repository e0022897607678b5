"""Rebuilding a bot is slow, and only its own player should wait for it."""

import asyncio
import threading

import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.test import Client

from dicepoker_site.asgi import router
from dicepoker_site.play import scheduling, storage


async def open_table(match):
    client = Client()
    await client.aforce_login(match.player)
    headers = {
        "host": "hall.test",
        "origin": "http://hall.test",
        "cookie": f"sessionid={client.cookies['sessionid'].value}",
    }
    pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
    tab = WebsocketCommunicator(router, f"/ws/matches/{match.pk}/", pairs)
    assert (await tab.connect(timeout=30))[0]
    return tab


def stuck_for(player, until):
    def reply_to_all(messages):
        if any(match.player_id == player.pk for match, _ in messages):
            until.wait()
        return ["the table"] * len(messages)

    return reply_to_all


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("matches", [1, 5])
async def test_one_players_slow_tabs_keep_no_stranger_waiting(new_player, monkeypatch, matches):
    slow, stranger = [await sync_to_async(new_player)() for _ in range(2)]
    start = sync_to_async(storage.start_match)
    long_matches = [await start(slow, "rock", prompt=9) for _ in range(matches)]
    rebuilt = threading.Event()

    monkeypatch.setattr(scheduling, "reply_to_all", stuck_for(slow, until=rebuilt))
    tabs = [await open_table(long_matches[tab % matches]) for tab in range(5)]
    try:
        tabs.append(await open_table(await start(stranger, "rock", prompt=9)))
        assert await tabs[-1].receive_from(timeout=10) == "the table"
    finally:
        rebuilt.set()
    assert [await tab.receive_from(timeout=30) for tab in tabs[:5]] == ["the table"] * 5
    await asyncio.gather(*(tab.disconnect() for tab in tabs))


@pytest.mark.django_db(transaction=True)
async def test_tabs_that_gave_up_waiting_keep_no_stranger_waiting(new_player, monkeypatch):
    """A page reconnects when no reply comes. The server then cancels its task, not its thread."""
    slow, stranger = [await sync_to_async(new_player)() for _ in range(2)]
    start = sync_to_async(storage.start_match)
    long_match, rebuilt = await start(slow, "rock", prompt=9), threading.Event()

    monkeypatch.setattr(scheduling, "reply_to_all", stuck_for(slow, until=rebuilt))
    try:
        for _ in range(4):
            tab = await open_table(long_match)
            assert await tab.receive_nothing()
            tab.future.cancel()
        tab = await open_table(await start(stranger, "rock", prompt=9))
        assert await tab.receive_from(timeout=10) == "the table"
    finally:
        rebuilt.set()
    last = await open_table(long_match)
    assert await last.receive_from(timeout=30) == "the table"
    await asyncio.gather(tab.disconnect(), last.disconnect())
