"""Real `dicepoker serve` processes on loopback."""

import os
import socket
import sqlite3
import subprocess
import sys
import time
import uuid
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

DICEPOKER = [sys.executable, "-c", "from dicepoker_site.cli import main; main()"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.05)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def connect_to_postgres(url):
    import psycopg  # only now, since it cannot be imported on a machine without libpq

    return psycopg.connect(url, autocommit=True)


@contextmanager
def scratch_database():
    """Settings for an empty database: on PostgreSQL if DATABASE_URL is set, or else SQLite."""
    url = os.environ.get("DATABASE_URL")
    if not url:
        yield {}
        return
    name = f"scratch_{uuid.uuid4().hex}"
    with connect_to_postgres(url) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield {"DATABASE_URL": urlsplit(url)._replace(path=name).geturl()}
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Server:
    """Two servers with the same folder and settings share their data."""

    program = DICEPOKER

    def __init__(self, folder, *arguments, **settings):
        self.folder, self.arguments, self.port = folder, arguments, free_port()
        self.environment = os.environ | {"DICEPOKER_DATA_DIR": str(folder)} | settings
        self.url = f"http://127.0.0.1:{self.port}"
        # Chromium maps this name to loopback, but treats it like a laptop on a LAN.
        self.hall_url = f"http://hall.test:{self.port}"
        self.log_file = folder / f"server-{self.port}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    def start(self):
        command = [
            *self.program,
            "serve",
            "--no-browser",
            "--port",
            str(self.port),
            *self.arguments,
        ]
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        wait_until(lambda: self.process.poll() is not None or is_listening(self.port))
        assert self.process.poll() is None, self.log
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    @property
    def log(self):
        return self.log_file.read_text()

    def run(self, *arguments, **options):
        """Another `dicepoker` command, on this server's data."""
        return subprocess.run(
            [*self.program, *arguments],
            env=self.environment,
            capture_output=True,
            text=True,
            **options,
        )

    def connect_to_database(self):
        if url := self.environment.get("DATABASE_URL"):
            return connect_to_postgres(url)
        return sqlite3.connect(self.folder / "dicepoker.sqlite3", timeout=30, isolation_level=None)

    def query(self, sql):
        with closing(self.connect_to_database()) as database:
            cursor = database.execute(sql)
            return cursor.fetchall() if cursor.description else None
