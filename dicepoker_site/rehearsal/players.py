"""Simulated players: join a class or start a practice match, play, and survive lost sockets."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import TypeVar

from aiohttp import ClientConnectorError, WSServerHandshakeError
from aiohttp import ClientWebSocketResponse as Socket

from dicepoker_site.rehearsal import pages
from dicepoker_site.rehearsal.browser import CONNECTION_TROUBLE, PATIENCE_SECONDS, Browser
from dicepoker_site.rehearsal.pages import TableState
from dicepoker_site.rehearsal.plan import Plan
from dicepoker_site.rehearsal.report import Move, RehearsalError, Report

# The site closes a socket that sends more than 60 messages a second.
SHORTEST_TURN_SECONDS = 1 / 50
RETRY_SECONDS = 0.5
HEARTBEAT_SECONDS = 15

Result = TypeVar("Result")


async def rehearse(plan: Plan, report: Report) -> None:
    """Fills in `report` as it goes. Raises RehearsalError if the address is no use."""
    await _check_address(plan)
    await asyncio.gather(*(_Player(plan, report, number).run() for number in range(plan.players)))


async def _check_address(plan: Plan) -> None:
    try:
        async with aclosing(Browser(plan.url)) as browser:
            page = await browser.open(plan.path)
    except CONNECTION_TROUBLE as error:
        cause = error.__cause__ if isinstance(error, ClientConnectorError) else error
        # asyncio words the most common cause as "Connect call failed".
        reason = "Connection refused" if isinstance(cause, ConnectionRefusedError) else cause
        raise RehearsalError(f"Cannot reach {plan.url} ({reason}).") from None
    if not ('action="/play/"' in page if plan.path == "/" else pages.offered_name_in(page)):
        raise RehearsalError(f"Nobody can join at {plan.url}. It says: {pages.complaint_in(page)}")


class _Player:
    def __init__(self, plan: Plan, report: Report, number: int) -> None:
        self.plan, self.report, self.number = plan, report, number
        self.browser = Browser(plan.url)
        self.stages: asyncio.Queue[int] = asyncio.Queue()
        self.table: TableState | None = None
        self.has_joined = False
        self.trouble = ""

    async def run(self) -> None:
        try:
            async with aclosing(self.browser), asyncio.timeout(self.plan.seconds):
                await (self._practice() if self.plan.path == "/" else self._attend())
            self.report.finished += 1
        except* TimeoutError:
            if self.trouble or not self.has_joined:
                self.report.errors[self.trouble or "Time ran out before joining."] += 1
        except* RehearsalError as errors:
            self.report.errors[str(errors.exceptions[0])] += 1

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
        async with asyncio.TaskGroup() as tasks:
            following = tasks.create_task(self._persist(partial(self._follow, feed)))
            for _ in range(self.plan.rounds):
                while (match := pages.match_in(page)) is None:
                    if await self.stages.get() > pages.stage_in(page):
                        page = await self._open(self.plan.path)
                self.table = None
                await self._persist(partial(self._play, match))
                page = await self._open(self.plan.path)
            following.cancel()

    def _count_in(self, page: str, joined: bool) -> None:
        if not joined:
            raise RehearsalError(f"Could not join: {pages.complaint_in(page)}")
        self.has_joined = True
        self.report.joined += 1

    async def _follow(self, feed: str) -> None:
        """Like a phone, keep a second socket open for the news that a round has started."""
        async with self.browser.socket(feed) as socket:
            while True:
                self.stages.put_nowait(pages.stage_in(await self._receive(socket)))

    async def _play(self, match: int) -> None:
        async with self.browser.socket(f"/ws/matches/{match}/") as socket:
            table, sent = await self._read_table(socket), 0.0
            while not table.is_over:
                if (decision := table.decision) is None:
                    table = await self._read_table(socket)
                    continue
                thinking = self.plan.pause * random.uniform(0.5, 1.5)
                too_soon_by = sent + SHORTEST_TURN_SECONDS - time.perf_counter()
                # Listen while thinking, or aiohttp would leave the server's pings unanswered.
                with suppress(TimeoutError):
                    async with asyncio.timeout(max(thinking, too_soon_by)):
                        table = await self._table_after(table, socket)
                        continue
                asked, fields = table, decision.answer(self.number)
                sent = time.perf_counter()
                await socket.send_json(fields | {"prompt": str(asked.prompt)})
                table = await self._table_after(asked, socket)
                if table.prompt > asked.prompt:
                    seconds = time.perf_counter() - sent
                    self.report.moves.append(
                        Move(match, asked.hand, fields["action"], sent, seconds)
                    )

    async def _table_after(self, old: TableState, socket: Socket) -> TableState:
        """A heartbeat, or the end of a pause, brings the same table again, which is no news."""
        while (table := await self._read_table(socket)) == old:
            pass
        return table

    async def _read_table(self, socket: Socket) -> TableState:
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

    async def _receive(self, socket: Socket) -> str:
        try:
            message = await socket.receive_str(timeout=HEARTBEAT_SECONDS)
        except TimeoutError:
            await socket.send_str("{}")
            message = await socket.receive_str(timeout=PATIENCE_SECONDS)
        self.trouble = ""
        return message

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
                if isinstance(error, WSServerHandshakeError) and error.status == 403:
                    raise RehearsalError("The server refused a socket.") from None
                self.report.reconnects += not self.trouble
                self.trouble = f"Lost the server ({type(error).__name__})."
            await asyncio.sleep(RETRY_SECONDS * random.uniform(0.5, 1.5))
