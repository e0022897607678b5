import re
import subprocess
import sys
import urllib.error
from pathlib import Path

import pytest
from click.testing import CliRunner

from dicepoker_site.cli import main
from tests.servers import DICEPOKER, Server, is_listening, wait_until
from tests.visitors import Visitor, prompt_in


def test_the_first_run_keeps_its_files_private_and_prints_the_address(server):
    assert server.url in server.log
    for file in server.folder / "secret-key", *server.folder.glob("*.sqlite3*"):
        assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0


def test_debug_pages_are_off(server):
    with pytest.raises(urllib.error.HTTPError) as error:
        Visitor(server).get("/nothing/")
    assert "Nothing here" in error.value.read().decode()


def test_a_busy_port_gets_one_line(server):
    result = server.run("serve", "--no-browser", "--port", str(server.port), timeout=60)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    assert f"port {server.port}" in line


def test_a_port_that_windows_refuses_gets_its_reason(monkeypatch):
    def refuse(self, address):
        raise OSError(10013, "Forbidden by its access permissions")

    monkeypatch.setattr("socket.socket.bind", refuse)
    result = CliRunner().invoke(main, ["serve", "--no-browser"])
    assert "Cannot use port 8000 (forbidden by its access permissions). " in result.stderr


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    server = Server(tmp_path / "file" / "data")
    result = server.run("serve", "--no-browser", "--port", str(server.port), timeout=60)
    [line] = result.stderr.splitlines()
    assert "DICEPOKER_DATA_DIR" in line


def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path):
    database = tmp_path / "dicepoker.sqlite3"
    database.write_text("not a database" * 100)
    server = Server(tmp_path, DATABASE_URL="")
    result = server.run("serve", "--no-browser", "--port", str(server.port), timeout=60)
    [line] = result.stderr.splitlines()
    assert str(database) in line
    assert database.read_text() == "not a database" * 100


def test_djangos_own_runserver_plays_too(tmp_path):
    server = Server(tmp_path, DATABASE_URL="", DJANGO_SETTINGS_MODULE="dicepoker_site.settings")
    manage = Path(__file__).parents[3] / "manage.py"
    command = [sys.executable, manage, "runserver", "--noreload", str(server.port)]
    with subprocess.Popen(command, env=server.environment) as process:
        try:
            wait_until(lambda: is_listening(server.port))
            visitor = Visitor(server)
            with visitor.socket(visitor.start()) as socket:
                assert prompt_in(socket.recv(60)) == 1
            assert "--felt" in visitor.get(re.search(r"/static/\S*theme.css", visitor.get("/"))[0])
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="The browser is a shell script.")
def test_the_browser_opens_on_the_site(tmp_path, migrated_folder):
    browser, seen = tmp_path / "browser", tmp_path / "seen"
    browser.write_text(f'#!/bin/sh\necho "$1" > {seen}.draft; mv {seen}.draft {seen}\n')
    browser.chmod(0o700)
    server = Server(migrated_folder, DATABASE_URL="", BROWSER=str(browser))
    command = [*DICEPOKER, "serve", "--port", str(server.port)]
    with subprocess.Popen(command, env=server.environment) as process:
        try:
            wait_until(seen.exists)
        finally:
            process.kill()
    assert seen.read_text() == f"{server.url}/\n"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("REDIS_URL", "127.0.0.1:1"),
        ("DATABASE_URL", "postgres://nobody@127.0.0.1:1/"),
        ("DICEPOKER_PUBLIC_URL", "https://:443"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line(tmp_path, name, value):
    [line] = Server(tmp_path, **{name: value}).run("manage", "check").stderr.splitlines()
    assert name in line
