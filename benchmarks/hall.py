"""A lecture hall on one server process, with its projector and console open. Linux only."""

import asyncio
import os
import random
import re
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import Any, NamedTuple

from dicepoker_site.rehearsal import pages
from dicepoker_site.rehearsal.browser import Browser
from dicepoker_site.rehearsal.plan import Plan
from dicepoker_site.rehearsal.players import rehearse
from dicepoker_site.rehearsal.report import Report
from tests.classes import Lecturer
from tests.servers import Server

THINKING_SECONDS = 2
PATIENCE_SECONDS = 300
_JOINED = "SELECT count(*) FROM classroom_student"
# A match is at prompt 1 once its table has shown, and each action adds one.
_SEATED = "SELECT count(*) FROM play_match WHERE kind = 'class' AND prompt > 0"
_PROMPTS = "SELECT sum(prompt) FROM play_match WHERE kind = 'class'"

Crowd = Callable[[Plan, Report], Coroutine[Any, Any, None]]


class Usage(NamedTuple):
    """Seconds on the clock and of processor time, and the actions that were stored in them."""

    clock: float
    server: float
    crowd: float
    stolen: float  # by a virtual machine's host
    actions: float


def _stolen_seconds() -> float:
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


class Hall:
    def __init__(self, server: Server, crowd: Crowd = rehearse) -> None:
        self.server, self.crowd = server, crowd
        self.lecturer, self.report = Lecturer(server), Report()
        self.stored: list[tuple[float, int]] = []  # (time, hands) in the database
        self.projected: list[tuple[float, int]] = []  # and on the projector
        self.card_actions = 0

    async def play(
        self, players: int, pause: float, seconds: float, card_tables: Sequence[int] = ()
    ) -> Usage:
        """Everybody joins, and a round starts. The usage counts from when all are seated."""
        plan = Plan(self.lecturer.join_url, players, pause, seconds + 2 * PATIENCE_SECONDS)
        async with asyncio.TaskGroup() as group:
            tables = [self._play_cards(seats) for seats in card_tables]
            tasks = [group.create_task(work) for work in [self.crowd(plan, self.report), *tables]]
            arrived = time.perf_counter()
            await self._until(lambda: self._count(_JOINED) == players)
            await self._until(self._is_idle)  # The last phones still load their lobby.
            self.seconds_to_join = time.perf_counter() - arrived
            watchers = [self._watch_database(), self._watch_projector(), self._watch_console()]
            tasks += [group.create_task(watcher) for watcher in watchers]
            await asyncio.sleep(1)
            await self._start_round()
            await self._until(lambda: self._count(_SEATED) == players)
            before = self._usage()
            await asyncio.sleep(seconds)
            usage = Usage(*(now - then for now, then in zip(self._usage(), before, strict=True)))
            for task in tasks:
                task.cancel()
        return usage

    async def join_running_round(self, players: int, pause: float) -> None:
        """All arrive at once, and each plays from the moment that they are seated."""
        await self._start_round()
        plan = Plan(self.lecturer.join_url, players, pause, PATIENCE_SECONDS)
        crowd = asyncio.create_task(self.crowd(plan, self.report))
        await self._until(lambda: len(self.report.seated) + self.report.errors.total() >= players)
        crowd.cancel()

    def seconds_until_seated(self) -> float:
        """From the lecturer's click until the last phone shows its table."""
        return max(self.report.seated) - self.started

    def projector_lag(self) -> float:
        """The longest that a stored hand waited to be counted on the projector."""
        end = self.stored[-1][0]
        return max(
            next((shown_at for shown_at, shown in self.projected if shown >= hands), end)
            - stored_at
            for stored_at, hands in self.stored
            if hands
        )

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.server.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6

    async def _start_round(self) -> None:
        self.started = time.perf_counter()
        await asyncio.to_thread(self.lecturer.start_round, "modeler", 1000)

    async def _until(self, condition: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not await asyncio.to_thread(condition):
                await asyncio.sleep(0.2)

    def _count(self, sql: str) -> int:
        return int(self.server.query(sql)[0][0])

    def _usage(self) -> Usage:
        spent = (self._server_seconds(), time.process_time(), _stolen_seconds())
        return Usage(time.perf_counter(), *spent, self._count(_PROMPTS))

    def _server_seconds(self) -> float:
        figures = Path(f"/proc/{self.server.process.pid}/stat").read_text().rsplit(")")[-1].split()
        user, system = map(int, figures[11:13])
        return (user + system) / os.sysconf("SC_CLK_TCK")

    def _is_idle(self) -> bool:
        before = self._server_seconds()
        time.sleep(1)
        return self._server_seconds() - before < 0.5

    async def _watch_database(self) -> None:
        sql = "SELECT sum(hands) FROM play_match WHERE kind = 'class'"
        while True:
            [(hands,)] = await asyncio.to_thread(self.server.query, sql)
            self.stored.append((time.perf_counter(), hands))
            await asyncio.sleep(0.1)

    async def _watch_projector(self) -> None:
        async for frame in self._feed_of(f"{self.lecturer.console}projector/"):
            hands = re.findall(r'data-hands="(\d+)"', frame)
            self.projected.extend((time.perf_counter(), int(count)) for count in hands[:1])

    async def _watch_console(self) -> None:
        async for _ in self._feed_of(self.lecturer.console):
            pass

    async def _feed_of(self, path: str) -> AsyncIterator[str]:
        async with aclosing(Browser(self.server.url)) as browser:
            cookies = {cookie.name: cookie.value for cookie in self.lecturer.cookies}
            browser.session.cookie_jar.update_cookies(cookies)
            feed = re.findall(r'"(/ws/[^"]+)"', await browser.open(path))[0]
            async with browser.socket(feed) as socket:
                while True:
                    yield await socket.receive_str()

    async def _play_cards(self, seats: int) -> None:
        """Limit hold'em against the default bot, calling every hand down."""
        async with aclosing(Browser(self.server.url)) as browser:
            await browser.open("/")
            page = await browser.open("/play/", {"game": "limit-holdem", "seats": str(seats)})
            async with browser.socket(f"/ws/matches/{pages.match_in(page)}/") as socket:
                while table := pages.table_in(frame := await socket.receive_str()):
                    await asyncio.sleep(THINKING_SECONDS * random.uniform(0.5, 1.5))
                    await socket.send_json({"prompt": str(table.prompt), "action": "call"})
                    self.card_actions += 1
                self.report.errors[pages.notice_in(frame)] += 1
