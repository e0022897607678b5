import os
import shutil
import subprocess

import pytest

from tests.servers import Server, free_port, is_listening, scratch_database, wait_until


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed.")
    return path


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(
            [program("redis-server"), *options], stdout=subprocess.DEVNULL
        )
        wait_until(lambda: is_listening(self.port))

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="module")
def redis():
    if not os.environ.get("DATABASE_URL"):
        pytest.skip("Set DATABASE_URL to a PostgreSQL server where tests may create databases.")
    redis = Redis()
    redis.start()
    yield redis
    redis.kill()


@pytest.fixture(scope="module")
def two_processes(redis, tmp_path_factory):
    """Two servers that share PostgreSQL and Redis."""
    folder = tmp_path_factory.mktemp("shared")
    with (
        scratch_database() as database,
        Server(folder, REDIS_URL=redis.url, **database) as one,
        Server(folder, REDIS_URL=redis.url, **database) as two,
    ):
        yield one, two
        assert "Traceback" not in one.log + two.log
