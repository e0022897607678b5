import csv
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import bots
from bots.submissions.intake import field
from dicepoker_site.cli import main
from tests.cli.running import dicepoker


def tournament(words, *more):
    return CliRunner().invoke(main, ["tournament", "--jobs=1", *words.split(), *map(str, more)])


def test_a_card_tournament_writes_its_results_and_report(tmp_path):
    words = "caller random aggressive --game omaha-hilo --seats 6 --hands 8 --seed 7"
    run = tournament(words, "--json", tmp_path / "results.json", "--out", tmp_path / "out")
    assert run.exit_code == 0, run.output
    results = json.loads((tmp_path / "results.json").read_text())
    assert (results["game"], results["seed"], results["options"]) == ("omaha-hilo", 7, {"seats": 6})
    assert [pairing["hands"] for pairing in results["pairings"]] == [8] * 3
    assert sum(each["mean"] for each in results["standings"]) == pytest.approx(0)
    report = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    for text in (run.output, report):
        assert "8 hands per pairing at 6 seats" in text
        assert "big blinds per 100 hands" in text


def test_a_ring_has_standings_and_marks_but_no_pairings(tmp_path):
    run = tournament("caller random random --game razz --ring --hands 12", "--out", tmp_path)
    assert run.exit_code == 0, run.output
    results = json.loads((tmp_path / "results.json").read_text())
    assert (len(results["standings"]), results["pairings"], results["remaining"]) == (3, [], 0)
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "12 hands at one table" in report
    assert "Not played" not in report
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as marks:
        assert next(csv.DictReader(marks))["mark"] == "100.0"


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--seats 6", "need a game with more seats"),
        ("--ring", "need a game with more seats"),
        ("--game razz --seats 8", "Razz seats 2 to 7 players, not 8"),
        ("--game razz --seats 0", "Razz seats 2 to 7 players, not 0"),
        ("--game limit-holdem --ring", "seats 10, not 20"),
        ("caller random --game razz --ring --seats 6", "leave out --seats"),
        ("caller full-modeler --game razz", "'full-modeler' does not play razz. Give --game one"),
        ("solver caller --game no-limit-holdem", "one of its games (limit-holdem), or"),
        ("solver caller --game limit-holdem --seats 6", "solver was trained for 2 players"),
        ("modeler caller random --game limit-holdem --ring", "it cannot play among 3"),
        ("--game bridge", "no game called 'bridge'"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(words, reason):
    run = tournament(words)
    assert run.exit_code == 2
    assert reason in run.output


@pytest.mark.parametrize(("seats", "left_out"), [(2, 0), (3, 2)])
def test_with_no_entries_the_heads_up_bots_play_only_heads_up(monkeypatch, seats, left_out):
    names = "caller", "random", "solver", "modeler"
    few = {name: bots.available("limit-holdem")[name] for name in names}
    monkeypatch.setattr(field, "available", lambda game: few)
    run = tournament(f"--game limit-holdem --seats {seats} --hands 2")
    assert run.exit_code == 0
    assert f"{len(few) - left_out} entries" in run.output
    assert ("for fewer players: solver, modeler." in run.output) == bool(left_out)


def test_check_refuses_a_heads_up_bot_at_a_larger_table():
    run = dicepoker("check", "solver", "--game=limit-holdem", "--seats=3", exit_code=2)
    assert "solver was trained for 2 players" in run.stderr


@pytest.mark.parametrize(("game", "marked"), [("limit-holdem", 2), ("razz", 0), ("dice", 0)])
def test_the_list_of_bots_marks_those_that_play_only_heads_up(game, marked):
    assert dicepoker("bots", "--game", game).output.count("Heads-up") == marked


def test_a_crowded_ring_suggests_a_command_that_fills_the_table():
    suggestion = tournament("--game five-card-draw --ring").output.split("dicepoker tournament")[1]
    assert "tight-aggressive" in suggestion
    assert "6 entries, 6 hands at one table" in tournament(suggestion, "--hands", 1).output


def test_the_command_loads_pokerkit_only_for_cards():
    script = "import sys, dicepoker_site.cli.tournament; sys.exit('pokerkit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_dice_tournament_and_its_report_load_no_cards(tmp_path):
    words = ["tournament", "rock", "random", "--hands=9", "--jobs=1", "--out", str(tmp_path)]
    script = f"""
import sys
from dicepoker_site.cli import main
main({words}, standalone_mode=False)
sys.exit(bool({{"pokerkit", "bots.cards"}} & set(sys.modules)))
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
