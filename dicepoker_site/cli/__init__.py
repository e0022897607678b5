"""The `dicepoker` command. Each subcommand has a module of its own."""

from typing import Any

import click

from bots import UnknownBotError
from bots.submissions.intake.files import IntakeError
from dicepoker_site.cli.backup import backup, restore
from dicepoker_site.cli.bots import list_bots
from dicepoker_site.cli.check import check
from dicepoker_site.cli.manage import manage
from dicepoker_site.cli.new import new
from dicepoker_site.cli.rehearse import rehearse
from dicepoker_site.cli.serve import serve
from dicepoker_site.cli.terminal import Refusal
from dicepoker_site.cli.tournament import tournament
from dicepoker_site.files import in_words


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Whichever command meets a bad entry or name, or a failing disk, says so in one line."""
        try:
            return super().invoke(ctx)
        except (IntakeError, UnknownBotError) as error:
            raise Refusal(str(error)) from error
        except BrokenPipeError:
            raise  # Click ends quietly when a reader such as `head` has seen enough.
        except OSError as error:
            raise click.ClickException(in_words(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dicepoker")
def main() -> None:
    """Poker against bots: in a browser, in a lecture hall, or offline."""


for command in (backup, check, list_bots, manage, new, rehearse, restore, serve, tournament):
    main.add_command(command)
