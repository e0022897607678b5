"""A reader who follows the tutorial sees what it quotes, and ends with a solved game."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from bots.submissions.trees.strategy_csv import read_table
from game.trees import KUHN, exploitability, value
from tests.cli.running import dicepoker

ROOT = Path(__file__).parents[1]
TUTORIAL = (ROOT / "docs/tutorials/solve-kuhn.md").read_text(encoding="utf-8")


def run(command, capsys):
    program, *words = shlex.split(command)
    if program == "dicepoker":
        return dicepoker(*words).stdout
    runpy.run_path(str(ROOT / words[0]))
    return capsys.readouterr().out


def replace_rows(file, rows):
    by_situation = {row.split(",")[0]: row for row in [*file.read_text().split(), *rows]}
    file.write_text("\n".join(by_situation.values()))


def test_the_tutorial_leads_from_the_starter_to_an_equilibrium(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for kind, block in re.findall(r"```(console|csv)\n(.*?)```", TUTORIAL, re.DOTALL):
        if kind == "csv":
            replace_rows(tmp_path / "kuhn.csv", block.split())
        for step in block.split("$ ")[1:]:
            command, _, quoted = step.partition("\n")
            pattern = ".*".join(re.escape(part.strip()) for part in quoted.split("...\n"))
            output = run(command, capsys).strip()
            assert re.fullmatch(pattern, output, re.DOTALL), output

    by_hand, by_cfr = (read_table(KUHN, Path(f).read_text()) for f in ("kuhn.csv", "solved.csv"))
    assert exploitability(by_hand) < 0.0005
    assert value(by_hand, by_hand, seat=0) == pytest.approx(-1 / 18, abs=1e-4)
    assert exploitability(by_cfr) < 0.005
    bluffs, kings, calls = by_cfr["J:"][2], by_cfr["K:"][2], by_cfr["Q:cr"][1]
    assert (bluffs, kings, calls) == pytest.approx((1 / 5, 3 / 5, 1 / 5 + 1 / 3), abs=0.02)
