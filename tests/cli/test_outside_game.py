"""One file declares a game, and the commands play it with no other edit."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import read_json


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEPOKER_DATA_DIR", str(tmp_path / "data"))
    shutil.copy(Path(__file__).parents[1] / "toy" / "coin_game.py", tmp_path / "toy.py")
    return lambda words: subprocess.check_output(
        [sys.executable, "toy.py", *words.split()], cwd=tmp_path, text=True, errors="replace"
    )


def test_the_commands_list_it_and_its_bots(toy):
    assert "believes nothing" in toy("bots --game coin")
    assert toy("tournament --help").strip().endswith("Coin poker, 1,000 hands")


def test_worker_processes_play_its_tournament(toy, tmp_path):
    toy("tournament --game coin --jobs 1 --out out --publish")
    results = read_json(tmp_path / "data/tournaments/out.json")
    assert (results["game"], results["hands"], results["unit"]) == ("coin", 1000, "chips a hand")
    # The liar wins 1 as bettor. As caller it loses 2 to heads, and wins 1 from tails.
    liar, honest = results["standings"]
    assert (liar["name"], honest["name"]) == ("liar", "honest")
    assert liar["mean"] == pytest.approx(0.25, abs=2 * liar["ci95"])
    assert "Coin poker" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_its_pairings_are_kept_until_its_file_changes(toy, tmp_path):
    command = "tournament --game coin --jobs 1 --out out"
    toy(command)
    assert "1 already played" in toy(command)
    with (tmp_path / "toy.py").open("a") as file:
        file.write("\n")
    assert "1 pairing to play" in toy(command)
