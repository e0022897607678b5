import click

from dicepoker_site.cli.startup import start_django


@click.command(
    add_help_option=False,
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def manage(arguments: tuple[str, ...]) -> None:
    """Run one of Django's own commands, such as changepassword."""
    from django.core.management import execute_from_command_line

    start_django()
    execute_from_command_line(["dicepoker manage", *arguments])
