import zipfile

import pytest

from tests.servers import Server, scratch_database
from tests.visitors import PATIENCE, Visitor, ask, fold, prompt_in


@pytest.fixture
def empty(tmp_path):
    with scratch_database() as database:
        yield Server(tmp_path / "empty", **database)


def test_a_backup_taken_during_play_restores_to_the_same_deal(own_server, empty, tmp_path):
    visitor, file = Visitor(own_server), tmp_path / "saved.zip"
    match = visitor.start("modeler")
    (own_server.folder / "tournaments").mkdir()
    (own_server.folder / "tournaments" / "spring.json").write_text("{}")
    with visitor.socket(match) as socket:
        socket.recv(PATIENCE)
        table = [ask(socket, fold(prompt)) for prompt in range(1, 6)][-1]
        # The key is saved even when it comes from the environment and not from the folder.
        key = own_server.folder / "secret-key"
        own_server.environment["DICEPOKER_SECRET_KEY"] = key.read_text()
        key.unlink()
        assert own_server.run("backup", str(file)).returncode == 0
        ask(socket, fold(6))
    assert "exists already" in own_server.run("backup", str(file)).stderr
    assert "would overwrite" in own_server.run("restore", str(file)).stderr

    assert empty.run("restore", str(file)).returncode == 0
    assert (empty.folder / "tournaments" / "spring.json").read_text() == "{}"
    # The old login still works, so the secret key came along.
    with empty, visitor.socket(match, empty) as socket:
        assert socket.recv(PATIENCE) == table
        assert prompt_in(ask(socket, fold(6))) == 7
        assert Visitor(empty).start() != match


@pytest.mark.parametrize("name", ["bot.py", "backup.json"])
def test_another_zip_is_not_taken_for_a_backup(empty, tmp_path, name):
    with zipfile.ZipFile(tmp_path / "homework.zip", "w") as archive:
        archive.writestr(name, '{"format": 1, "database": "sqlite"}')
    [line] = empty.run("restore", str(tmp_path / "homework.zip")).stderr.splitlines()
    assert "not a whole Dice Poker backup" in line
