"""`dicepoker serve`: from nothing to a running site."""

import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import click
import segno

from dicepoker_site.cli.event_loop import install_event_loop, run_until_stopped
from dicepoker_site.cli.startup import allow_many_sockets, migrate, start_django
from dicepoker_site.cli.tuning import tune_python
from dicepoker_site.data_folder import data_folder

# A hall scans the QR code at once. Twisted's default queue holds 50 connections.
BACKLOG = 1024
# After a restart, every phone reconnects at once and waits for its turn.
HANDSHAKE_SECONDS = 20


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let other devices on your network connect.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--access-log", is_flag=True, help="Print a line for each request and socket.")
def serve(port: int, lan: bool, no_browser: bool, access_log: bool) -> None:
    """Start the site. The first run creates its database."""
    host = "0.0.0.0" if lan else "127.0.0.1"
    _require_free(host, port)
    os.environ.update(DICEPOKER_SERVE_PORT=str(port), DICEPOKER_SERVE_LAN=str(int(lan)))
    install_event_loop()
    start_django()
    migrate()
    allow_many_sockets()

    # Not Daphne's command line, which would import a stray game.py from the current folder.
    from daphne.access import AccessLogGenerator
    from daphne.server import Server
    from django.conf import settings

    from dicepoker_site.asgi import application
    from dicepoker_site.web.sockets import MAX_MESSAGE_BYTES

    def on_ready() -> None:
        address = f"http://127.0.0.1:{port}/"
        click.echo(f"Dice Poker is running at {address}")
        if lan:
            _invite()
        click.echo(f"Its data is in {data_folder()}. Press Ctrl-C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server = Server(
        application,
        endpoints=[f"tcp:port={port}:interface={host}:backlog={BACKLOG}"],
        # Not the limit on messages, which Daphne also applies to the pages that we send.
        websocket_max_frame_size=MAX_MESSAGE_BYTES,
        websocket_handshake_timeout=HANDSHAKE_SECONDS,
        proxy_forwarded_address_header="X-Forwarded-For" if settings.PUBLIC_URL else None,
        ready_callable=on_ready,
        action_logger=AccessLogGenerator(sys.stderr) if access_log else None,
    )
    tune_python()
    run_until_stopped(server)
    if server.abort_start:
        raise click.ClickException(f"Could not listen on port {port}.")


def _invite() -> None:
    from dicepoker_site.classroom.joining.lan import lan_addresses, why_no_address

    if not (addresses := lan_addresses()):
        click.echo(f"{why_no_address()} Type the join address in your class's console.")
        return
    first, *others = (f"{address}/join/" for address in addresses)
    click.echo(f"Students join at {first}")
    # A file or a pipe on Windows cannot take the block characters.
    with suppress(UnicodeEncodeError):
        segno.make_qr(first).terminal(compact=True, border=2)
    if others:
        click.echo(f"On this machine's other networks: {', '.join(others)}")


def _require_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        # Not os.strerror, which does not know Windows' numbers for socket errors.
        reason = str(error.strerror).partition(" (while attempting")[0].lower()
        raise click.ClickException(
            f"Cannot use port {port} ({reason}). Choose another with --port."
        ) from None
