"""`dicepoker new`: a starter file for a student."""

import shlex
from importlib import import_module
from pathlib import Path

import click

from bots import GameSpec, spec
from dicepoker_site.cli.game_option import ListingGames, game_option, game_words
from dicepoker_site.cli.terminal import Refusal, open_console, say


@click.command(cls=ListingGames)
@click.argument("name")
@game_option
def new(name: str, game: str) -> None:
    """Start a bot of your own, in a new file called NAME.py.

    The file holds a simple bot that works, with comments that explain the game and what to change.

    A NAME that ends in .ipynb gives a Jupyter notebook instead. In the smaller games, a NAME that
    ends in .csv gives a table of probabilities, which you can edit in a spreadsheet.
    """
    file, starter = _starter(name, spec(game))
    if file.name.startswith(".") or not file.stem.strip() or not file.name.isprintable():
        raise Refusal(f"{name!r} cannot name a submission. Try: dicepoker new my-bot")
    try:
        file.touch(exist_ok=False)
        try:
            file.write_bytes(starter.encode())
        except OSError:
            file.unlink()  # Or the next try would find that it exists.
            raise
    except FileExistsError as error:
        raise Refusal(f"{file} already exists, and was left as it is.") from error
    except OSError as error:
        raise Refusal(f"Cannot write {file}: {error.strerror}.") from error
    command = f"dicepoker check {shlex.quote(str(file))}{game_words(game)}"
    say(open_console(), f"Wrote {file}. Edit it, then run: {command}")


def _starter(name: str, game: GameSpec) -> tuple[Path, str]:
    if not game.starter:
        raise Refusal(f"{game.title} has no starter.")
    if name.lower().endswith(".csv"):
        if game.strategies is None or game.strategies.starter is None:
            raise Refusal(f"{game.title} has no strategy tables. Leave .csv out of the name.")
        return Path(name), game.strategies.starter()
    if name.lower().endswith(".ipynb"):
        return Path(name), _notebook(game)
    return Path(name if name.lower().endswith(".py") else f"{name}.py"), game.starter_code()


def _notebook(game: GameSpec) -> str:
    v4 = import_module("nbformat.v4")  # Only now, since it is slow to import.

    code = game.starter_code().replace("THIS_FILE.py", "THIS_FILE.ipynb").rstrip()
    trial = (
        "import bots\n\n# Once you have an observe, put it after act.\n"
        f'bots.check(act, game="{game.name}")'
    )
    cells = [v4.new_code_cell(code), v4.new_code_cell(trial)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return f"{v4.writes(v4.new_notebook(cells=cells, metadata={'kernelspec': kernel}))}\n"
