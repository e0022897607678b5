"""Start Django for a command, turning the usual failures into one clear line."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import click

from dicepoker_site.data_folder import create_data_folder, data_folder

# Every player is an open file, and macOS starts a process with room for 256.
OPEN_FILES = 10_240


def start_django() -> None:
    import django
    from django.core.exceptions import ImproperlyConfigured

    try:
        tempfile.TemporaryFile(dir=create_data_folder()).close()
    except OSError as error:
        raise click.ClickException(
            f"Cannot write to the data folder {data_folder()} ({error.strerror}). "
            "Set DICEPOKER_DATA_DIR to a folder that you can write to."
        ) from None
    # The database holds logins and hidden dice, and the folder may be open to other users.
    os.umask(0o077)
    # Not setdefault: a shell may still point at another Django project's settings.
    os.environ["DJANGO_SETTINGS_MODULE"] = "dicepoker_site.settings"
    try:
        django.setup()
    except (ImproperlyConfigured, ValueError) as error:
        raise click.ClickException(f"A setting is wrong: {error}") from None


@contextmanager
def explaining_database_errors() -> Iterator[None]:
    from django.db import DatabaseError, connection

    try:
        yield
    except DatabaseError as error:
        # Django's clean-up after a failed write can fail too, in words that name no cause.
        while isinstance(error.__context__, DatabaseError):
            error = error.__context__
        name, cause = connection.settings_dict["NAME"], " ".join(str(error).split())
        raise click.ClickException(f"Cannot use the database {name}: {cause}") from None


def migrate() -> None:
    from django.core.management import call_command
    from django.db import connection

    with explaining_database_errors():
        call_command("migrate", verbosity=0)
    connection.close()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
