"""`dicepoker rehearse`: simulated players on a running site."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

import click

from dicepoker_site.cli.startup import allow_many_sockets
from dicepoker_site.rehearsal.plan import Plan
from dicepoker_site.rehearsal.report import RehearsalError, Report

MAX_PLAYERS = 1200
PERCENTILES = (50, 90, 99, 100)


def _web_address(context: click.Context, parameter: click.Parameter, url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    raise click.BadParameter("It must look like http://127.0.0.1:8000/join/CODE/")


@click.command(context_settings={"show_default": True})
@click.argument("url", callback=_web_address)
@click.option("--players", type=click.IntRange(1, MAX_PLAYERS), default=30)
@click.option(
    "--pause",
    type=click.FloatRange(0, 60),
    default=Plan.pause,
    help="Mean seconds to think before an action. 0 is flat out.",
)
@click.option(
    "--seconds",
    type=click.FloatRange(1, 24 * 3600),
    default=Plan.seconds,
    help="Stop after this long at the latest.",
)
@click.option(
    "--rounds",
    type=click.IntRange(min=1),
    default=Plan.rounds,
    help="Stop when everybody has played this many rounds.",
)
def rehearse(url: str, players: int, pause: float, seconds: float, rounds: int) -> None:
    """Send simulated players to your own site, and time its replies.

    URL is a class's join address. Given the site's root instead, they play practice matches.
    """
    # Only here, because aiohttp would slow the start of every other command.
    from dicepoker_site.rehearsal.players import rehearse as send_players

    allow_many_sockets()
    plan, report = Plan(url, players, pause, seconds, rounds), Report()
    click.echo(f"Sending {players:,} simulated players for up to {seconds:g} s. Ctrl-C stops.")
    if plan.path != "/":
        click.echo("They play when a round is running: start one in the class's console.")
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(send_players(plan, report))
    except RehearsalError as error:
        raise click.ClickException(str(error)) from None
    _show(plan, report)
    if report.errors or not report.moves:
        raise SystemExit(1)


def _show(plan: Plan, report: Report) -> None:
    finished = "" if plan.path == "/" else f", {report.finished:,} finished"
    click.echo(f"Players     {report.joined:,} of {plan.players:,} joined{finished}")
    if report.moves:
        times = (f"p{rank} {1000 * report.latency(rank):,.1f} ms" for rank in PERCENTILES)
        click.echo(
            f"Actions     {len(report.moves):,}, {report.actions_per_second:,.1f} per second"
        )
        click.echo(f"Latency     {', '.join(times).replace('p100', 'max')}")
    else:
        click.echo("Actions     none. Was a round running?")
    click.echo(f"Reconnects  {report.reconnects:,}")
    click.echo(f"Errors      {report.errors.total():,}")
    for error, count in report.errors.most_common():
        click.echo(f"  {count:,} × {error}")
