"""`dicepoker bots`: the built-in bots of a game."""

import click

from bots import available, spec
from dicepoker_site.cli.game_option import ListingGames, game_option
from dicepoker_site.cli.terminal import open_console, plain_table


@click.command("bots", cls=ListingGames)
@game_option
def list_bots(game: str) -> None:
    """List the built-in bots of a game."""
    table = plain_table()
    table.add_column("Bot", style="bold", no_wrap=True)
    table.add_column("Difficulty", no_wrap=True)
    table.add_column("How it plays")
    table.add_column("Title", no_wrap=True)
    for bot in available(game).values():
        limit = " Heads-up only." * (bot.max_seats == 2 < spec(game).max_seats)
        table.add_row(bot.name, bot.difficulty.label, bot.description + limit, bot.title)
    open_console().print(table)
