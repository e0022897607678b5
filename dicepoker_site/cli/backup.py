"""`dicepoker backup` and `dicepoker restore`: the database and the data folder, as one zip."""

import json
import os
import shutil
import sqlite3
import subprocess
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

import click

from dicepoker_site.cli.startup import migrate, start_django
from dicepoker_site.data_folder import data_folder
from dicepoker_site.files import replacing

FORMAT = 1


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
def backup(file: Path | None) -> None:
    """Save everything that the site has stored. Play can go on meanwhile."""
    from django.db import connection
    from django.utils import timezone

    start_django()
    file = file or Path(f"dicepoker-{timezone.now():%Y-%m-%d-%H%M%S}.zip")
    if file.exists():
        raise click.ClickException(f"{file} exists already. Choose another name.")
    if not _has_players():
        raise click.ClickException(f"Nothing is stored in {connection.settings_dict['NAME']}.")
    try:
        # Beside the target, so that the last step is a rename and no half backup is ever left.
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            dump, draft = Path(scratch, "database"), Path(scratch, "backup.zip")
            _dump_database(dump)
            _pack(draft, dump, connection.vendor)
            draft.chmod(0o600)
            draft.replace(file)
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(f"Cannot write {file}: {_cause(error)}.") from None
    click.echo(f"Saved {file}. It holds the site's secret key: keep it private.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Load a backup into an empty data folder and database."""
    from django.db import connection

    start_django()
    if _has_players():
        raise click.ClickException(
            "This database is in use, and a restore would overwrite it. "
            "Point DICEPOKER_DATA_DIR (and DATABASE_URL, if it is set) at an empty one."
        )
    try:
        with tempfile.TemporaryDirectory(dir=data_folder()) as scratch:
            _unpack(file, Path(scratch), connection.vendor)
            _load_files(Path(scratch, "files"))
            # Last and in one transaction: until then, the restore can simply be run again.
            _load_database(Path(scratch, "database"))
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(
            f"Cannot restore into {data_folder()}: {_cause(error)}. The database is unchanged."
        ) from None
    try:
        migrate()
    except click.ClickException as error:
        raise click.ClickException(
            f"{error.message}. The backup is loaded, so do not restore it again: "
            "mend that, and finish with `dicepoker manage migrate`."
        ) from None
    click.echo(f"Restored {file} into {data_folder()}.")


def _cause(error: OSError | sqlite3.Error) -> str:
    return getattr(error, "strerror", None) or str(error)


def _has_players() -> bool:
    from django.db import DatabaseError, connection

    from dicepoker_site.players.models import Player

    try:
        tables = connection.introspection.table_names()
        return Player._meta.db_table in tables and Player.objects.exists()
    except DatabaseError as error:
        raise click.ClickException(f"Cannot read the database: {error}") from None


def _pack(target: Path, dump: Path, vendor: str) -> None:
    from django.conf import settings

    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr("backup.json", json.dumps({"format": FORMAT, "database": vendor}))
        archive.write(dump, "database")
        archive.writestr("files/secret-key", settings.SECRET_KEY)
        for path in filter(Path.is_file, (data_folder() / "tournaments").rglob("*")):
            archive.write(path, Path("files") / path.relative_to(data_folder()))


def _unpack(file: Path, folder: Path, vendor: str) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            about = json.loads(archive.read("backup.json"))
            if about["format"] > FORMAT:
                raise click.ClickException(f"{file} was made by a newer Dice Poker. Upgrade first.")
            if not {"database", "files/secret-key"} <= set(archive.namelist()):
                raise zipfile.BadZipFile
            if about["database"] != vendor:
                raise click.ClickException(
                    f"{file} holds a {about['database']} database, not {vendor}."
                )
            archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError):
        raise click.ClickException(f"{file} is not a whole Dice Poker backup.") from None


def _dump_database(target: Path) -> None:
    from django.db import connection

    if connection.vendor == "sqlite":
        _copy_sqlite(connection.settings_dict["NAME"], target)
    else:
        _run_postgres_tool("pg_dump", "--format=custom", f"--file={target}")


def _load_files(folder: Path) -> None:
    with replacing() as write:
        for file in filter(Path.is_file, folder.rglob("*")):
            target = data_folder() / file.relative_to(folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            write(target, file.read_bytes())


def _load_database(dump: Path) -> None:
    from django.db import connection

    connection.close()
    if connection.vendor == "sqlite":
        _copy_sqlite(dump, connection.settings_dict["NAME"])
    else:
        replace = ("--clean", "--if-exists", "--no-owner", "--no-acl", "--single-transaction")
        _run_postgres_tool("pg_restore", *replace, str(dump))


def _copy_sqlite(source: Path, target: Path) -> None:
    """Unlike a copy of the file, this is whole even while the server writes."""
    with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer)


def _run_postgres_tool(tool: str, *arguments: str) -> None:
    from django.db import connection

    if shutil.which(tool) is None:
        raise click.ClickException(f"{tool} is not installed. It comes with PostgreSQL's client.")
    database = connection.settings_dict
    # In the environment, where other users of the machine cannot read the password.
    login = {f"PG{name}": str(database[name]) for name in ("HOST", "PORT", "USER", "PASSWORD")}
    result = subprocess.run(
        [tool, f"--dbname={database['NAME']}", *arguments],
        env=os.environ | {name: value for name, value in login.items() if value},
        capture_output=True,
        text=True,
    )
    if result.returncode:
        raise click.ClickException(f"{tool} failed: {result.stderr.strip()}")
