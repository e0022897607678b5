"""The `dicepoker` command. Each subcommand has a module of its own."""

import click


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dicepoker")
def main() -> None:
    """Poker against bots: in a browser, in a lecture hall, or offline."""
