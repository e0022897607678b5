"""One file declares a game, and the commands play it with no other edit."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import read_json


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEPOKER_DATA_DIR", str(tmp_path / "data"))
    shutil.copy(Path(__file__).with_name("toy.py"), tmp_path)
    return lambda words: subprocess.check_output(
        [sys.executable, "toy.py", *words.split()], cwd=tmp_path, text=True, errors="replace"
    )


def test_the_commands_list_it_and_its_bots(toy):
    assert "Names 2 or 3." in toy("bots --game toy")
    assert toy("tournament --help").strip().endswith("Higher number, 50 hands")


def test_worker_processes_play_its_tournament(toy, tmp_path):
    toy("tournament --game toy --jobs 1 --out out --publish")
    results = read_json(tmp_path / "data/tournaments/out.json")
    assert (results["game"], results["hands"], results["unit"]) == ("toy", 50, "points a hand")
    assert [each["name"] for each in results["standings"]] == ["high", "low"]
    assert "Higher number" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_its_pairings_are_kept_until_its_file_changes(toy, tmp_path):
    command = "tournament --game toy --jobs 1 --out out"
    toy(command)
    assert "1 already played" in toy(command)
    with (tmp_path / "toy.py").open("a") as file:
        file.write("\n")
    assert "1 pairing to play" in toy(command)


def test_the_site_shows_its_published_tournament(toy, tmp_path, client, db, monkeypatch):
    toy("tournament --game toy --jobs 1 --publish --title Cup")
    monkeypatch.setattr("bots.registry._registered", [])
    runpy.run_path(str(tmp_path / "toy.py"))
    assert "Higher number" in client.get("/tournaments/").text
    assert "points a hand" in client.get("/tournaments/cup/").text
    entry = client.get("/tournaments/cup/entries/high/").text
    assert "Against each opponent" in entry
    assert "Play against it" not in entry
    assert client.post("/tournaments/cup/entries/high/play/").status_code == 404
