import pytest

from tests.servers import Server, scratch_database


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all tests that can share it. Do not stop it."""
    with scratch_database() as database, Server(tmp_path_factory.mktemp("data"), **database) as up:
        yield up
        assert "Traceback" not in up.log, up.log[-3000:]


@pytest.fixture
def own_server(tmp_path):
    """A real server with an empty database, to restart or break."""
    with scratch_database() as database, Server(tmp_path, **database) as up:
        yield up
