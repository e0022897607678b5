"""A simulated player at tables other than dice, and on made-up sites on loopback."""

import json

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from dicepoker_site.rehearsal import pages
from dicepoker_site.rehearsal.plan import Plan
from dicepoker_site.rehearsal.players import rehearse
from dicepoker_site.rehearsal.report import Report
from tests.visitors import Visitor

TABLE = """<div id="table" data-match="1" data-version="{}">
<input type="number" name="amount" value="40">
<input type="checkbox" name="extra" value="on"><button name="action" value="left">
<button name="action" value="right"><button name="action" value="up" disabled>"""


def test_in_an_unknown_game_it_presses_any_enabled_button_and_sends_the_fields():
    decision = pages.table_in(TABLE.format(1)).decision
    answers = {tuple(decision.answer(0).items()) for _ in range(100)}
    assert answers == {(("amount", "40"), ("action", action)) for action in ("left", "right")}


@pytest.mark.parametrize("game", ["no-limit-holdem", "five-card-draw"])
def test_a_card_table_accepts_whatever_it_presses(server, game):
    visitor = Visitor(server)
    with visitor.socket(visitor.start("caller", game=game)) as socket:
        for _ in range(25):
            table = pages.table_in(frame := socket.recv(60))
            assert table, frame
            socket.send(json.dumps(table.decision.answer(0)))


async def test_it_answers_pings_while_it_thinks():
    async def site(request):
        if request.path.startswith("/ws/"):
            return await table(request)
        page = web.Response(text='action="/play/" ws-connect="/ws/matches/1/" data-match="1"')
        page.set_cookie("csrftoken", "secret")
        return page

    async def table(request):
        socket = web.WebSocketResponse(autoping=False)
        await socket.prepare(request)
        await socket.send_str(TABLE.format(1))
        await socket.ping()
        heard.extend([(await socket.receive()).type.name for _ in range(2)])
        await socket.send_str('<div id="table" data-match="1" data-version="2"><a id="finish">')
        return socket

    heard, report = [], Report()
    async with RawTestServer(site) as server:
        await rehearse(Plan(str(server.make_url("/")), players=1, pause=1, seconds=30), report)
    assert heard == ["PONG", "TEXT"]
    assert (len(report.moves), report.finished, report.errors) == (1, 1, {})


async def test_a_refused_socket_ends_the_wait_for_a_round():
    async def site(request):
        text = 'name="name" value="Ada" ws-connect="/ws/seats/1/"'
        page = web.Response(status=403 if request.path.startswith("/ws/") else 200, text=text)
        page.set_cookie("csrftoken", "secret")
        return page

    report = Report()
    async with RawTestServer(site) as server:
        await rehearse(Plan(str(server.make_url("/join/CODE/")), players=2, seconds=30), report)
    assert report.errors == {"The server refused a socket.": 2}
