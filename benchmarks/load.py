"""A lecture hall on one server process: latency, projector lag, memory and top speed. Linux only.

The players are those of `dicepoker rehearse`, on loopback, against `modeler`.
"""

import asyncio
import random
import re
import tempfile
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, contextmanager
from pathlib import Path

import click

from benchmarks.echo import echo_rate
from dicepoker_site.cli.startup import allow_many_sockets
from dicepoker_site.rehearsal import pages
from dicepoker_site.rehearsal.browser import Browser
from dicepoker_site.rehearsal.plan import Plan
from dicepoker_site.rehearsal.players import rehearse
from dicepoker_site.rehearsal.report import Report
from tests.classes import Lecturer
from tests.servers import Server

THINKING_SECONDS = 2
# The seats at each of 30 card tables: half heads-up, half six-handed.
CARD_TABLES = (2, 6) * 15
JOINING_SECONDS = 300
SEATING_SECONDS = 0.04  # a player


class Hall:
    """Everybody joins, and then a round starts on all phones at once."""

    def __init__(self, server: Server) -> None:
        self.server, self.lecturer, self.report = server, Lecturer(server), Report()
        self.stored: list[tuple[float, int]] = []  # (time, hands) in the database
        self.projected: list[tuple[float, int]] = []  # and on the projector
        self.card_actions = 0

    async def play(
        self, players: int, pause: float, seconds: float, card_tables: Sequence[int] = ()
    ) -> None:
        plan = Plan(self.lecturer.join_url, players, pause, seconds + JOINING_SECONDS)
        async with asyncio.TaskGroup() as group:
            tables = [self._play_cards(seats) for seats in card_tables]
            tasks = [group.create_task(work) for work in [rehearse(plan, self.report), *tables]]
            async with asyncio.timeout(JOINING_SECONDS):
                while self.report.joined + self.report.errors.total() < players:
                    await asyncio.sleep(0.1)
            watchers = [self._watch_database(), self._watch_projector(), self._watch_console()]
            tasks += [group.create_task(watcher) for watcher in watchers]
            await asyncio.to_thread(self.lecturer.start_round, "modeler", 1000)
            if not pause:
                await self._seat_everybody(players)
            await asyncio.sleep(seconds)
            for task in tasks:
                task.cancel()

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

    async def _seat_everybody(self, players: int) -> None:
        """Top speed is that of playing, so hold the round until every table is open."""
        await asyncio.to_thread(self.lecturer.do, "round", number=1, state="paused")
        await asyncio.sleep(players * SEATING_SECONDS)
        self.report.moves.clear()
        await asyncio.to_thread(self.lecturer.do, "round", number=1, state="open")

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
            feed = re.findall(r'data-live="([^"]+)"', await browser.open(path))[0]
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


@contextmanager
def new_hall() -> Iterator[Hall]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        yield Hall(server)


def measure_lecture(players: int, seconds: float, card_tables: Sequence[int]) -> None:
    with new_hall() as hall:
        asyncio.run(hall.play(players, THINKING_SECONDS, seconds, card_tables))
        report = hall.report
        print(f"{players} players and {len(card_tables)} card tables ({hall.card_actions} moves):")
        print(f"  {len(report.moves):,} dice actions, {report.actions_a_second:.0f} a second")
        print(f"  p50 {1000 * report.latency(50):.0f} ms, p99 {1000 * report.latency(99):.0f} ms")
        print(f"  projector at most {hall.projector_lag():.2f} s behind")
        print(f"  {hall.peak_megabytes():.0f} MB, {report.reconnects} reconnects")
        print(f"  {report.errors.total()} errors", *report.errors, sep="\n    ")


def measure_flat_out(players: int, seconds: float) -> None:
    echoes = asyncio.run(echo_rate(players, min(seconds, 15)))
    with new_hall() as hall:
        asyncio.run(hall.play(players, 0, seconds))
    rate, errors = hall.report.actions_a_second, hall.report.errors.total()
    print(f"Flat out: {rate:.0f} actions a second, {errors} errors. Echo: {echoes:.0f} a second.")
    print(f"  {len({move.match for move in hall.report.moves})} of {players} players acted")
    print(f"  {rate / echoes:.2f} times the echo (target: at least 0.12)")


@click.command()
@click.option("--players", type=click.IntRange(1, 1000), default=300)
@click.option("--seconds", type=click.IntRange(5, 600), default=80, help="Of play, in each part.")
@click.option("--only", type=click.Choice(["lecture", "cards", "flat-out"]))
def main(players: int, seconds: int, only: str | None) -> None:
    allow_many_sockets()
    if only in (None, "lecture"):
        measure_lecture(players, seconds, card_tables=())
    if only in (None, "cards"):
        measure_lecture(players, seconds, CARD_TABLES)
    if only in (None, "flat-out"):
        measure_flat_out(players, seconds)


if __name__ == "__main__":
    main()
