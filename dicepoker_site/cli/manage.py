import click

from dicepoker_site.cli.startup import explaining_database_errors, start_django


@click.command(
    add_help_option=False,
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def manage(arguments: tuple[str, ...]) -> None:
    """Run one of Django's own commands, such as changepassword."""
    from django.core.management import execute_from_command_line

    start_django()
    with explaining_database_errors():
        execute_from_command_line(["dicepoker manage", *arguments])
