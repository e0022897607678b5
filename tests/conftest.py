import os
import shutil

import pytest

from dicepoker_site.cli.tuning import tune_python
from tests.servers import Server, scratch_database

# Otherwise every process that a test starts would compile Django anew and start a thread per core.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a server or a browser."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    tune_python()


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """An empty database to copy, since migrating takes longer than the rest of a server's start."""
    folder = tmp_path_factory.mktemp("migrated")
    Server(folder, DATABASE_URL="").run("manage", "migrate", check=True)
    return folder / "dicepoker.sqlite3"


@pytest.fixture
def migrated_folder(tmp_path, migrated_sqlite):
    shutil.copy(migrated_sqlite, tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def server(tmp_path_factory, migrated_sqlite):
    """One real server for all tests that can share it. Do not stop it."""
    shutil.copy(migrated_sqlite, folder := tmp_path_factory.mktemp("data"))
    with scratch_database() as database, Server(folder, **database) as up:
        yield up
        assert "Traceback" not in up.log, up.log[-3000:]


@pytest.fixture
def own_server(request, tmp_path):
    """A real server with an empty database, to restart or break."""
    with scratch_database() as database:
        folder = tmp_path if database else request.getfixturevalue("migrated_folder")
        with Server(folder, **database) as up:
            yield up
