"""Commands whose files cannot grow past a size, which fails as a full disk does."""

import os
import shutil
import subprocess
import sys

import pytest

from dicepoker_site.files import replace_file
from tests.bots.submissions.helpers import TABLE, linux_only, write_folder
from tests.cli.running import dicepoker, read_json
from tests.release.stored import RELEASE
from tests.servers import DICEPOKER, free_port

pytestmark = linux_only


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DICEPOKER_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.delenv("DATABASE_URL", raising=False)


def succeeds(*words):
    subprocess.run([*DICEPOKER, *words], check=True)


def fails(*words, room):
    """The command's one line of complaint."""
    import resource

    result = subprocess.run(
        [*DICEPOKER, *words],
        capture_output=True,
        text=True,
        timeout=120,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert "Traceback" not in result.stderr
    assert result.returncode == 1, result.stderr
    [line] = [line for line in result.stderr.splitlines() if line.startswith("Error: ")]
    return line


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_first_run_says_so_and_works_once_there_is_room(tmp_path):
    serve = ["serve", "--no-browser", "--port", str(free_port())]
    assert "secret-key: File too large" in fails(*serve, room=0)
    assert not files_in(tmp_path)
    assert "dicepoker.sqlite3: disk I/O error" in fails(*serve, room=40 * 1024)
    assert "Cannot use the database" in fails("manage", "migrate", room=50_000)
    succeeds("manage", "migrate")


@pytest.mark.parametrize("words", ["serve --no-browser --port {port}", "manage migrate"])
def test_a_disk_that_fills_between_a_migration_and_its_record_does_no_harm(words):
    script = (
        "from django.db import OperationalError\n"
        "from django.db.migrations.recorder import MigrationRecorder\n"
        "record = MigrationRecorder.record_applied\n"
        "def until_full(self, app, name):\n"
        "    if app == 'players': raise OperationalError('full')\n"
        "    record(self, app, name)\n"
        "MigrationRecorder.record_applied = until_full\n"
    )
    command = [sys.executable, "-c", script + DICEPOKER[-1]]
    result = subprocess.run([*command, *words.format(port=free_port()).split()], timeout=120)
    assert result.returncode == 1
    succeeds("manage", "migrate")


def test_a_failed_backup_leaves_nothing_and_a_failed_restore_can_be_repeated(tmp_path, monkeypatch):
    succeeds("manage", "migrate")
    succeeds("manage", "createsuperuser", "--noinput", "--username", "ada")
    assert "Cannot write saved.zip" in fails("backup", "saved.zip", room=50_000)
    assert list(tmp_path.iterdir()) == [tmp_path / "data"]
    succeeds("backup", "saved.zip")
    monkeypatch.setenv("DICEPOKER_DATA_DIR", str(tmp_path / "new"))
    # Too little room to unpack the database, and then too little to load it.
    for room in (50_000, (tmp_path / "data/dicepoker.sqlite3").stat().st_size):
        assert "The database is unchanged" in fails("restore", "saved.zip", room=room)
    succeeds("restore", "saved.zip")
    assert (tmp_path / "new/secret-key").read_text() == (tmp_path / "data/secret-key").read_text()


def test_a_restore_that_cannot_migrate_says_how_to_finish():
    script = (
        "from django.db import OperationalError\n"
        "from django.db.migrations.recorder import MigrationRecorder\n"
        "def full(*arguments): raise OperationalError('disk is full')\n"
        "MigrationRecorder.record_applied = full\n"
    )
    command = [sys.executable, "-c", script + DICEPOKER[-1], "restore", RELEASE / "backup.zip"]
    complaint = subprocess.run(command, capture_output=True, text=True).stderr
    assert "disk is full. The backup is loaded" in complaint
    assert "`dicepoker manage migrate`" in complaint
    succeeds("manage", "migrate")
    succeeds("backup", "again.zip")


def test_a_rerun_in_an_older_results_folder_says_so_too():
    shutil.copytree(RELEASE / "results", "out")
    words = ["tournament", RELEASE / "submissions.zip", "--hands", "2000", "--no-sandbox"]
    assert "pairings.jsonl: File too large" in fails(*words, "--out", "out", room=500)


@pytest.mark.parametrize("room", [500, 20_000])
def test_a_failed_rerun_leaves_the_earlier_results_as_they_were(tmp_path, room):
    write_folder(tmp_path, {f"{name}.csv": TABLE for name in ("ada", "bo", "cy")})
    options = ["--hands", "200", "--jobs", "1", "--out", "out", "--json", "out/r.json", "--publish"]
    dicepoker("tournament", "ada.csv", "bo.csv", "cy.csv", *options)
    before = files_in(tmp_path)
    assert "File too large" in fails("tournament", "ada.csv", "bo.csv", *options, room=room)
    after = files_in(tmp_path)
    changed = {file.name for file in before | after if before.get(file) != after.get(file)}
    # With room for the two small files, those are written in spite of the report.
    assert changed == (set() if room == 500 else {"r.json", "out.json"})


def test_a_site_without_room_costs_the_tournament_no_other_output(tmp_path, monkeypatch):
    def no_room(results):
        raise OSError(28, "No space left on device", "site.json")

    monkeypatch.setattr("dicepoker_site.tournaments.published.save", no_room)
    words = ["tournament", "rock", "random", "--hands", 2, "--publish", "--out", "out"]
    assert "site.json: No space left on device." in dicepoker(*words, exit_code=1).stderr
    assert read_json(tmp_path / "out/results.json")["remaining"] == 0


def test_new_leaves_no_empty_file_in_the_way(tmp_path):
    command = 'ulimit -f 0; exec "$@" new ada'
    result = subprocess.run(["sh", "-c", command, "sh", *DICEPOKER], capture_output=True, text=True)
    assert "Cannot write ada.py" in result.stderr
    assert not files_in(tmp_path)


def test_replacing_a_file_keeps_its_permissions_and_a_link_to_it(tmp_path):
    (tmp_path / "private").touch(0o600)
    (tmp_path / "link").symlink_to("private")
    replace_file(tmp_path / "link", b"seed")
    assert (tmp_path / "private").read_bytes() == b"seed"
    assert (tmp_path / "private").stat().st_mode & 0o777 == 0o600


def test_json_still_goes_into_a_pipe():
    reader, writer = os.pipe()
    dicepoker("tournament", "rock", "random", "--hands", 2, "--json", f"/dev/fd/{writer}")
    os.close(writer)
    with os.fdopen(reader) as pipe:
        assert pipe.read().startswith('{"format": 1')
