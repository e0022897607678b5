"""`new` and `check` for the games other than dice."""

import re

import pytest

import bots
from game.cards import FORMATS
from game.tournament.wording import unit_in_words
from game.trees import exploitability
from tests.cli.running import dicepoker


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def check(file, game, hands=2, exit_code=0):
    words = file, "--game", game, "--hands", hands, "--no-sandbox"
    return dicepoker("check", *words, exit_code=exit_code).stdout


@pytest.mark.parametrize("game", ["kuhn", "leduc", *FORMATS])
def test_each_starter_plays_with_its_commented_part(game, tmp_path):
    assert f"check ada.py --game {game}" in dicepoker("new", "ada", "--game", game).stdout
    above, below = (tmp_path / "ada.py").read_text().split("# shown = []")
    (tmp_path / "ada.py").write_text(f"{above}shown = []{re.sub('(?m)^# ?', '', below)}")
    output = check("ada.py", game, hands=4)
    assert "ada is ok" in output
    assert unit_in_words(bots.spec(game).unit).capitalize() in output
    assert ("Exploitability" in output) == (game not in FORMATS)


def test_a_tables_exploitability_is_exact_however_few_the_hands():
    dicepoker("new", "ada.CSV", "--game", "leduc")
    output = check("ada.CSV", "leduc")
    exact = exploitability(bots.create("honest", "leduc").strategy())
    assert f"Exploitability: {exact:.3f} chips per hand." in output
    assert "Q:r  (a queen, after a bet)\n  It plays call 100%. Try fold 50%, call 50%" in output
    assert re.search(r"^J on J +100 +100 +100 +\?$", output, re.MULTILINE)


@pytest.mark.parametrize(
    ("file", "game", "tried"),
    [
        ("ada.csv", "kuhn", "dice"),
        ("ada.csv", "kuhn", "leduc"),
        ("ada.csv", "leduc", "kuhn"),
        ("ada.csv", "leduc", "razz"),
        ("ada.py", "leduc", "dice"),
        ("ada.py", "razz", "kuhn"),
        ("ada.py", "dice", "kuhn"),
    ],
)
def test_a_file_for_another_game_is_told_which(file, game, tried):
    dicepoker("new", file, "--game", game)
    assert f"--game {game}" in check(file, tried, exit_code=1)


@pytest.mark.parametrize(("game", "tried"), [("kuhn", "leduc"), ("leduc", "kuhn")])
def test_the_marks_name_the_game_that_a_table_is_for(game, tried, tmp_path):
    dicepoker("new", "ada.csv", "--game", game)
    dicepoker("tournament", "ada.csv", "caller", "--game", tried, "--out", "out")
    marks = (tmp_path / "out" / "marks.csv").read_text(encoding="utf-8")
    assert f"This is a table for {bots.spec(game).title}" in marks


def test_a_slip_in_a_kuhn_starter_that_now_plays_leduc_is_not_blamed_on_the_game(tmp_path):
    dicepoker("new", "ada.py", "--game", "kuhn")
    (tmp_path / "ada.py").write_text((tmp_path / "ada.py").read_text() + "oops")
    assert "--game kuhn" not in check("ada.py", "leduc", exit_code=1)


@pytest.mark.parametrize(("file", "slip"), [("ada.csv", "K:cr"), ("ada.py", "def act(turn)")])
def test_a_slip_in_a_file_for_this_game_is_not_blamed_on_the_game(file, slip, tmp_path):
    dicepoker("new", file, "--game", "kuhn")
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(slip, "oops"))
    assert "--game" not in check(file, "kuhn", exit_code=1)


@pytest.mark.parametrize(
    ("game", "words"), [("razz", "has no strategy tables"), ("bridge", "no game called 'bridge'")]
)
def test_new_writes_nothing_that_could_not_play(game, words, tmp_path):
    assert words in dicepoker("new", "ada.csv", "--game", game, exit_code=2).stderr
    assert not list(tmp_path.iterdir())


def test_check_finds_a_fault_that_needs_more_seats(tmp_path):
    (tmp_path / "ada.py").write_text("def act(turn):\n    _, _ = turn.stacks\n    return 'call'\n")
    words = "check", "ada.py", "--game", "razz", "--hands", 2, "--no-sandbox"
    dicepoker(*words)
    assert "ada.py, line 2" in dicepoker(*words, "--seats", 3, exit_code=1).stdout
    assert "players, not 30" in dicepoker(*words, "--seats", 30, exit_code=2).stderr


@pytest.mark.parametrize("command", ["check", "tournament"])
def test_leduc_has_only_two_seats(command):
    words = command, "caller", "random", "--game", "leduc", "--seats", 3
    assert "such as --game limit-holdem" in dicepoker(*words, exit_code=2).stderr
