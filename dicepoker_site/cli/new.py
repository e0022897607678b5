"""`dicepoker new`: a starter file for a student."""

import shlex
from importlib.resources import files
from pathlib import Path

import click

from dicepoker_site.cli.terminal import Refusal, open_console, say


@click.command()
@click.argument("name")
def new(name: str) -> None:
    """Write NAME.py, a commented submission to start from."""
    file = Path(name if name.lower().endswith(".py") else f"{name}.py")
    if file.name.startswith(".") or not file.stem.strip() or not file.name.isprintable():
        raise Refusal(f"{name!r} cannot name a submission. Try: dicepoker new my-bot")
    starter = files("bots.submissions.dice").joinpath("starter.py.txt").read_bytes()
    try:
        file.touch(exist_ok=False)
        try:
            file.write_bytes(starter)
        except OSError:
            file.unlink()  # Or the next try would find that it exists.
            raise
    except FileExistsError as error:
        raise Refusal(f"{file} already exists, and was left as it is.") from error
    except OSError as error:
        raise Refusal(f"Cannot write {file}: {error.strerror}.") from error
    say(
        open_console(), f"Wrote {file}. Edit it, then run: dicepoker check {shlex.quote(str(file))}"
    )
