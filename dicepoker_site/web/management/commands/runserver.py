from daphne.management.commands import runserver
from django.core.management import call_command


class Command(runserver.Command):  # type: ignore[misc]
    help = "Applies migrations, then starts Daphne's development server."

    def check_migrations(self) -> None:
        call_command("migrate", verbosity=0)
