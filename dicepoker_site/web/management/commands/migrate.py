"""Django's `migrate`, but all or nothing on SQLite.

Django commits a migration and its record separately. A disk that filled up between the two would
leave a database that can never be migrated.
"""

from contextlib import ExitStack
from typing import Any

from django.core.management.commands import migrate
from django.db import connection, transaction


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        with ExitStack() as stack:
            # PostgreSQL may refuse to alter a table whose rows the same transaction has changed.
            if connection.vendor == "sqlite":
                stack.enter_context(connection.constraint_checks_disabled())
                stack.enter_context(transaction.atomic())
            super().handle(*args, **options)
