"""A lecture hall on one server process: waiting times, memory and top speed. Linux only.

The players are those of `dicepoker rehearse`, on loopback, against `modeler`. The share of a core
that they use is printed too: near 100%, they would be what is measured. So is the share that
a virtual machine's host took away: above a few percent, the times say little.
"""

import asyncio
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from benchmarks import release
from benchmarks.echo import echo_rate
from benchmarks.hall import THINKING_SECONDS, Hall, Usage
from dicepoker_site.cli.startup import allow_many_sockets
from tests.servers import Server

# The seats at each of 30 card tables: half heads-up, half six-handed.
CARD_TABLES = (2, 6) * 15
PARTS = ("hall", "lecture", "cards", "flat-out", "joining")


@contextmanager
def new_hall() -> Iterator[Hall]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        yield Hall(server)


def measure_lecture(players: int, seconds: float, card_tables: Sequence[int] = ()) -> Usage:
    with new_hall() as hall:
        usage = asyncio.run(hall.play(players, THINKING_SECONDS, seconds, card_tables))
        report = hall.report
        print(f"{players:,} players, {len(card_tables)} card tables ({hall.card_actions} moves):")
        print(f"  {len(report.moves):,} dice actions, {report.actions_per_second:.0f} per second")
        print(f"  arriving at once, all joined in {hall.seconds_to_join:.0f} s")
        print(f"  all seated {hall.seconds_until_seated():.2f} s after the round's start")
        print(f"  p50 {1000 * report.latency(50):.0f} ms, p99 {1000 * report.latency(99):.0f} ms")
        print(f"  projector at most {hall.projector_lag():.2f} s behind")
        print(f"  {hall.peak_megabytes():.0f} MB, {report.reconnects} reconnects")
        print(f"  {_shares(usage)}")
        print(f"  {report.errors.total()} errors", *report.errors, sep="\n    ")
    return usage


def compare_with_release(players: int, seconds: float, usage: Usage) -> None:
    with tempfile.TemporaryDirectory() as folder, release.ReleasedServer(Path(folder)) as server:
        old = asyncio.run(Hall(server, server.rehearse).play(players, THINKING_SECONDS, seconds))
    now, then = (1000 * each.server / each.actions for each in (usage, old))
    print(f"  {now:.2f} ms of processor time an action. {release.COMMIT}: {then:.2f} ms")
    print(f"  {now / then:.2f} times the release's (target: at most 0.5)")


def measure_flat_out(players: int, seconds: float) -> None:
    echoes = asyncio.run(echo_rate(players, min(seconds, 15)))
    with new_hall() as hall:
        usage = asyncio.run(hall.play(players, 0, seconds))
    rate, errors = usage.actions / usage.clock, hall.report.errors.total()
    print(f"Flat out: {rate:.0f} actions a second, {errors} errors. Echo: {echoes:.0f} per second.")
    print(f"  {len({move.match for move in hall.report.moves})} of {players} players acted")
    print(f"  {_shares(usage)}")
    print(f"  {rate / echoes:.2f} times the echo (target: at least 0.2)")


def measure_joining(players: int) -> None:
    print(f"{players} players join a running round at once. The last is seated after:")
    for pause, pace in (THINKING_SECONDS, "at their usual pace"), (0, "flat out"):
        with new_hall() as hall:
            asyncio.run(hall.join_running_round(players, pause))
        seconds, errors = hall.seconds_until_seated(), hall.report.errors.total()
        print(f"  {seconds:.1f} s, if the others play {pace}. {errors} errors")


def _shares(usage: Usage) -> str:
    server, crowd = usage.server / usage.clock, usage.crowd / usage.clock
    stolen = usage.stolen / usage.clock
    return f"share of a core: server {server:.0%}, players {crowd:.0%}, host {stolen:.0%}"


@click.command()
@click.option("--players", type=click.IntRange(1, 1200), help="In place of each part's own.")
@click.option("--seconds", type=click.IntRange(5, 600), default=60, help="Of play, in each part.")
@click.option("--only", type=click.Choice(PARTS))
def main(players: int | None, seconds: int, only: str | None) -> None:
    allow_many_sockets()
    if only in (None, "hall"):
        print("Targets: seated in 3 s, p99 150 ms, projector 1 s, 500 MB, no error.")
        compare_with_release(players or 1000, seconds, measure_lecture(players or 1000, seconds))
    if only in (None, "lecture"):
        print("Target: p99 50 ms.")
        measure_lecture(players or 300, seconds)
    if only in (None, "cards"):
        measure_lecture(players or 300, seconds, CARD_TABLES)
    if only in (None, "flat-out"):
        measure_flat_out(players or 300, seconds)
    if only in (None, "joining"):
        measure_joining(players or 100)


if __name__ == "__main__":
    main()
