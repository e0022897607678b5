"""`dicepoker bots`: the built-in bots of a game."""

import click

from bots import UnknownBotError, available
from dicepoker_site.cli.terminal import Refusal, open_console, plain_table


@click.command("bots")
@click.option("--game", default="dice", show_default=True, help="The game whose bots to list.")
def list_bots(game: str) -> None:
    """List the built-in bots."""
    try:
        known = available(game)
    except UnknownBotError as error:
        raise Refusal(str(error)) from error
    table = plain_table()
    table.add_column("Bot", style="bold", no_wrap=True)
    table.add_column("Difficulty", no_wrap=True)
    table.add_column("How it plays")
    for bot in known.values():
        table.add_row(bot.name, bot.difficulty.label, bot.description)
    open_console().print(table)
