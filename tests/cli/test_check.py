import re

import pytest

from bots.submissions.dice.strategy_csv import read_table
from game.dice import exploitability
from tests.bots.submissions.helpers import ACT, EXAMPLES, FOUR_UP, TABLE, write_folder
from tests.cli.running import dicepoker


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_check_shows_results_strategy_and_exploitability(tmp_path):
    write_folder(tmp_path, {"rock.csv": TABLE})
    output = dicepoker("check", "rock.csv", "--hands", 1000).stdout
    assert re.search(r"^equilibrium +[+-]\d\.\d{3} +±", output, re.MULTILINE)
    assert re.search(r"^ 18 +0 +0 +45 +50 +100 +100 +0 +0 +45 +25 +100 +100$", output, re.MULTILINE)
    assert f"Exploitability: {exploitability(read_table(TABLE)):.3f}" in output


def test_check_tells_a_dice_bot_what_to_change_first():
    dicepoker("new", "ada.csv")
    output = dicepoker("check", "ada.csv", "--hands", 2, "--jobs", 1).stdout
    advice = output.partition("What loses most against the equilibrium, in chips per hand")[2]
    assert len(re.findall(r"^As \w+ blind, it .*: 0\.\d{3}$", advice, re.MULTILINE)) == 3


@pytest.mark.parametrize("command", ["new", "check", "bots", "tournament"])
def test_help_lists_the_games_wherever_one_can_be_chosen(command):
    assert re.search(r"^ +leduc +Leduc poker", dicepoker(command, "--help").stdout, re.MULTILINE)


def test_one_broken_entry_makes_check_fail_but_all_are_tried(tmp_path):
    write_folder(tmp_path, {"ada.py": ACT + "    return 7", "bo.py": FOUR_UP, "cy.csv": "seat"})
    output = dicepoker("check", "ada.py", "bo.py", "cy.csv", "--hands", 100, exit_code=1).stdout
    for words in ("ada.py, line 2:", "bo is ok", "cy.csv, line 1:", "2 of 3 entries cannot play"):
        assert words in output
    assert output.endswith("cannot play: ada, cy.\n")


def test_a_students_text_cannot_steer_the_terminal(tmp_path):
    write_folder(tmp_path, {"[bold]x.py": "print('\\x1b[2J[/red]')\nraise ValueError('\\x1b[2J')"})
    output = dicepoker("check", "[bold]x.py", "--hands", 2, exit_code=1).stdout
    assert "[bold]x is broken" in output
    assert "?[2J[/red]" in output


def test_the_examples_play():
    assert "0 of 4 entries" in dicepoker("check", EXAMPLES, "--hands", 20, "--no-sandbox").stdout


def test_the_starter_plays_with_and_without_its_commented_part(tmp_path):
    dicepoker("new", "my bot")
    above, below = (tmp_path / "my bot.py").read_text().split("# shown = []")
    (tmp_path / "full.py").write_text(f"{above}shown = []{re.sub('(?m)^# ?', '', below)}")
    assert "0 of 2 entries" in dicepoker("check", "my bot.py", "full.py", "--hands", 50).stdout


def test_new_never_overwrites(tmp_path):
    write_folder(tmp_path, {"ada.py": "my work"})
    assert "already exists" in dicepoker("new", "ada.py", exit_code=2).stderr
    assert (tmp_path / "ada.py").read_text() == "my work"


def test_a_warning_names_the_cause_and_does_not_fail_the_check(tmp_path):
    typo = ACT + '    return die >= (3 if seat == "sb" else 5)'
    write_folder(tmp_path, {"ada.py": typo, "bo.csv": TABLE.replace(",0.25,1,1", ",0.5,1,1")})
    assert 'seat == "sb"' in dicepoker("check", "ada.py", "--hands", 2000).stdout
    assert "rows for SB and for BB" in dicepoker("check", "bo.csv", "--hands", 2).stdout
    assert "Warning" not in dicepoker("check", EXAMPLES / "spreadsheet.csv", "--hands", 2).stdout


def test_check_shows_what_was_left_out_of_a_notebook(tmp_path):
    dicepoker("new", "ada.ipynb")
    assert "cell 2" in dicepoker("check", "ada.ipynb", "--hands", 2).stdout.lower()


def test_check_names_the_packages_that_were_allowed(tmp_path):
    write_folder(tmp_path, {"ada.py": FOUR_UP})
    assert "Allowed" not in dicepoker("check", "ada.py", "--hands", 2).stdout
    assert "library: rich." in dicepoker("check", "ada.py", "--hands", 2, "--allow", "rich").stdout
