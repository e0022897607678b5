"""The `--game` option, and the list of games at the end of a command's help."""

import click

from bots import games
from bots.registry import DEFAULT_GAME

game_option = click.option(
    "--game",
    default=DEFAULT_GAME,
    show_default=True,
    metavar="GAME",
    help="One of the games below.",
)


class ListingGames(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        has_hands = any(option.name == "hands" for option in self.params)
        rows = [
            (each.name, each.title + f", {each.default_hands:,} hands" * has_hands)
            for each in games()
        ]
        with formatter.section("Games"):
            formatter.write_dl(rows)


def game_words(game: str) -> str:
    """What a command that we suggest needs at its end, to be about this game."""
    return "" if game == DEFAULT_GAME else f" --game {game}"
