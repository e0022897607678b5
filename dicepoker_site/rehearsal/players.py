"""Simulated players: join a class or start a practice match, play, and survive lost sockets."""

import asyncio
import json
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar
from urllib.parse import quote, urlsplit

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import InvalidStatus

from bots.dice.simulated_people import style_of
from dicepoker_site.rehearsal import pages
from dicepoker_site.rehearsal.browser import (
    CONNECTION_TROUBLE,
    PATIENCE_SECONDS,
    Browser,
    RehearsalError,
)
from dicepoker_site.rehearsal.report import Move, Report

# The site closes a socket that sends more than 60 messages a second.
SHORTEST_TURN_SECONDS = 1 / 50
RETRY_SECONDS = 0.5
HEARTBEAT_SECONDS = 15

Result = TypeVar("Result")


@dataclass(frozen=True)
class Plan:
    """`url` is a class's join address, or a site's root for practice against its default bot."""

    url: str
    players: int
    pause: float = 2.0  # the mean time to think
    seconds: float = 300.0  # the longest that it runs
    rounds: int = 1  # of a class, before a player goes home

    @property
    def path(self) -> str:
        return quote(urlsplit(self.url).path.rstrip("/"), safe="/%") + "/"


async def rehearse(plan: Plan, report: Report | None = None) -> Report:
    """Pass a `report` to watch it grow. Raises RehearsalError if the address is no use."""
    report = Report() if report is None else report
    await _check_address(plan)
    players = [_Player(plan, report, number) for number in range(plan.players)]
    await asyncio.gather(*(player.run() for player in players))
    return report


async def _check_address(plan: Plan) -> None:
    try:
        page = await Browser(plan.url).open(plan.path)
    except CONNECTION_TROUBLE as error:
        raise RehearsalError(f"Cannot reach {plan.url} ({error}).") from None
    if not ('action="/play/"' in page if plan.path == "/" else pages.offered_name_in(page)):
        raise RehearsalError(f"Nobody can join at {plan.url}. It says: {pages.complaint_in(page)}")


class _Player:
    def __init__(self, plan: Plan, report: Report, number: int) -> None:
        self.plan, self.report, self.number = plan, report, number
        self.browser, self.style = Browser(plan.url), style_of(number)
        self.stage, self.stage_changed = 0, asyncio.Event()
        self.table: pages.Table | None = None
        self.has_joined = False
        self.trouble = ""

    async def run(self) -> None:
        try:
            async with asyncio.timeout(self.plan.seconds):
                await (self._practice() if self.plan.path == "/" else self._attend())
            self.report.finished += 1
        except TimeoutError:
            if self.trouble or not self.has_joined:
                self.report.errors[self.trouble or "Time ran out before joining."] += 1
        except RehearsalError as error:
            self.report.errors[str(error)] += 1

    async def _practice(self) -> None:
        await self._open("/")
        page = await self._open("/play/", {})
        match = pages.match_in(page)
        self._count_in(page, joined=match is not None)
        await self._persist(partial(self._play, match or 0))

    async def _attend(self) -> None:
        name = pages.offered_name_in(await self._open(self.plan.path))
        form = {"name": name, "student_id": f"simulated-{self.number}", "simulated": "yes"}
        page = await self._open(self.plan.path, form)
        feed = pages.class_feed_in(page)
        self._count_in(page, joined=bool(feed))
        following = asyncio.create_task(self._follow(feed))
        try:
            for _ in range(self.plan.rounds):
                while (match := pages.match_in(page)) is None:
                    await self._leave_stage(pages.stage_in(page), following)
                    page = await self._open(self.plan.path)
                self.table = None
                await self._persist(partial(self._play, match))
                page = await self._open(self.plan.path)
        finally:
            following.cancel()
            await asyncio.gather(following, return_exceptions=True)

    def _count_in(self, page: str, joined: bool) -> None:
        if not joined:
            raise RehearsalError(f"Could not join: {pages.complaint_in(page)}")
        self.has_joined = True
        self.report.joined += 1

    async def _follow(self, feed: str) -> None:
        """Like a phone, keep a second socket open for the news that a round has started."""

        async def listen() -> None:
            async with self.browser.socket(feed) as socket:
                while True:
                    self.stage = pages.stage_in(await self._receive(socket))
                    self.stage_changed.set()

        try:
            await self._persist(listen)
        finally:
            self.stage_changed.set()

    async def _leave_stage(self, stage: int, following: asyncio.Task[None]) -> None:
        while self.stage <= stage:
            if following.done():
                following.result()
            self.stage_changed.clear()
            await self.stage_changed.wait()

    async def _play(self, match: int) -> None:
        async with self.browser.socket(f"/ws/matches/{match}/") as socket:
            table, sent = await self._read_table(socket), 0.0
            while not table.is_over:
                if table.decision is None:
                    table = await self._read_table(socket)
                    continue
                hand, play_action, bet, die = table.decision
                thinking = self.plan.pause * random.uniform(0.5, 1.5)
                too_soon_by = sent + SHORTEST_TURN_SECONDS - time.perf_counter()
                await asyncio.sleep(max(thinking, too_soon_by))
                prompt, action = table.prompt, self.style.choose(play_action, bet, die)
                sent = time.perf_counter()
                await socket.send(json.dumps({"prompt": str(prompt), "action": action}))
                table = await self._read_table(socket)
                # A pause and its end push the same decision again, which is no reply.
                while table.prompt == prompt and table.decision:
                    table = await self._read_table(socket)
                if table.prompt > prompt:
                    move = Move(match, hand, action, sent, time.perf_counter() - sent)
                    self.report.moves.append(move)

    async def _read_table(self, socket: ClientConnection) -> pages.Table:
        """The next state of the table. It may never contradict the one before."""
        fragment = await self._receive(socket)
        if (table := pages.table_in(fragment)) is None:
            self.report.errors[pages.notice_in(fragment)] += 1
            raise ConnectionError("the table did not answer")
        if (known := self.table) and table.prompt <= known.prompt:
            if table.prompt < known.prompt:
                raise RehearsalError("An acknowledged action was lost.")
            if table.decision and known.decision and table.decision != known.decision:
                raise RehearsalError("A hand was dealt again.")
        self.table = table
        return table

    async def _receive(self, socket: ClientConnection) -> str:
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                message = await socket.recv()
        except TimeoutError:
            await socket.send("{}")
            async with asyncio.timeout(PATIENCE_SECONDS):
                message = await socket.recv()
        self.trouble = ""
        return str(message)

    async def _open(self, path: str, form: dict[str, str] | None = None) -> str:
        page = await self._persist(partial(self.browser.open, path, form))
        self.trouble = ""
        return page

    async def _persist(self, attempt: Callable[[], Awaitable[Result]]) -> Result:
        """Try until it works. Trouble is an error only if it lasts until the time is up."""
        while True:
            try:
                return await attempt()
            except CONNECTION_TROUBLE as error:
                if isinstance(error, InvalidStatus) and error.response.status_code == 403:
                    raise RehearsalError("The server refused a socket.") from None
                self.report.reconnects += not self.trouble
                self.trouble = f"Lost the server ({type(error).__name__})."
            await asyncio.sleep(RETRY_SECONDS * random.uniform(0.5, 1.5))
