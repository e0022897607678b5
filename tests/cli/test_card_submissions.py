"""A class hands in hold'em bots."""

import csv

import pytest

from bots.cards.simple import Aggressive, Caller, Random
from game.cards import FORMATS
from game.cards.match import play_match
from game.tournament import derive_seed
from tests.bots.submissions.cards.helpers import ACT, AGGRESSIVE, CALLER
from tests.bots.submissions.helpers import FOUR_UP, TABLE, require_sandbox, write_zip
from tests.cli.running import dicepoker, read_json

HAND_INS = {
    "ada/bot.py": AGGRESSIVE,
    "bob/bot.py": "print('<b>hello</b>')\n" + CALLER,
    "cy/bot.py": ACT + "    return 'fold'\n",
    "dee/bot.py": ACT + "    top = turn.board[0]\n    return 'call'\n",
    "eve/bot.py": FOUR_UP,
    "fay/bot.csv": TABLE,
}
LIKE = {"ada": Aggressive, "bob": Caller, "random": Random}
REASONS = {
    "cy": ["cy/bot.py, line 2", "checking is free", "Legal here", "in turn.legal"],
    "dee": ["dee/bot.py, line 2", "IndexError"],
    "eve": ["eve/bot.py, line 1", "This is a bot for dice"],
    "fay": ["fay/bot.csv", "no strategy tables. Hand in a .py file"],
}


@pytest.fixture
def hand_ins(tmp_path):
    require_sandbox()
    return write_zip(tmp_path / "hand-ins.zip", HAND_INS)


def read_marks(out):
    with (out / "marks.csv").open(encoding="utf-8-sig") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def test_a_zip_of_mixed_entries_reaches_a_correct_report(hand_ins, tmp_path):
    out = tmp_path / "results"
    words = ["tournament", hand_ins, "random", "--game=limit-holdem", "--hands=40", "--out", out]
    dicepoker(*words)

    results = read_json(out / "results.json")
    assert len(results["pairings"]) == 3
    totals = dict.fromkeys(LIKE, 0)
    for pairing in results["pairings"]:
        a, b = pairing["a"], pairing["b"]
        seed = derive_seed(results["seed"], a, b)
        expected = play_match(FORMATS["limit-holdem"], LIKE[a], LIKE[b], 40, seed)
        assert (pairing["mean"], pairing["ci95"]) == (expected.mean, expected.ci95)
        totals[a] += expected.mean
        totals[b] -= expected.mean

    marks, report = read_marks(out), (out / "report.html").read_text(encoding="utf-8")
    pages = {name: (out / row["feedback"]).read_text("utf-8") for name, row in marks.items()}
    assert marks.keys() == {"ada", "bob", *REASONS}
    for name in ("ada", "bob"):
        assert float(marks[name]["mean"]) == pytest.approx(totals[name] / 2)
        assert float(marks[name]["mark"]) > 0
    assert "&lt;b&gt;hello" in pages["bob"]
    for name, words_of_reason in REASONS.items():
        assert (marks[name]["status"], marks[name]["mark"]) == ("broken", "0")
        for text in (marks[name]["reason"], pages[name], report):
            assert all(each in text for each in words_of_reason)

    assert "3 already played" in dicepoker(*words).output
    assert read_json(out / "results.json") == results


def test_a_ring_marks_those_who_can_play_and_those_who_cannot(hand_ins, tmp_path):
    out = tmp_path / "results"
    dicepoker(
        "tournament",
        hand_ins,
        "--game=limit-holdem",
        "--ring",
        "--hands=12",
        "--seed=1",
        "--out",
        out,
    )
    statuses = {name: row["status"] for name, row in read_marks(out).items()}
    # At this table ada always raises before it is cy's turn, so cy's folds are legal.
    working = dict.fromkeys(["ada", "bob", "cy"], "ok")
    assert statuses == dict.fromkeys(REASONS, "broken") | working


def test_a_class_that_outnumbers_the_seats_is_told_to_leave_out_the_ring(tmp_path):
    crowd = write_zip(tmp_path / "crowd.zip", {f"{n}.py": CALLER for n in range(8)})
    refusal = dicepoker("tournament", crowd, "--game=razz", "--ring", exit_code=2).output
    assert "Razz seats 7, not 8. Enter fewer, or leave out --ring" in refusal


def test_the_only_survivor_of_a_ring_gets_no_mark_and_the_others_the_right_command(tmp_path):
    require_sandbox()
    two = {name: HAND_INS[name] for name in ("bob/bot.py", "dee/bot.py")}
    out = tmp_path / "results"
    hand_ins = write_zip(tmp_path / "two.zip", two)
    dicepoker("tournament", hand_ins, "--game=limit-holdem", "--ring", "--hands=4", "--out", out)
    marks = read_marks(out)
    assert (marks["bob"]["mark"], marks["dee"]["mark"]) == ("", "0")
    assert "check --game limit-holdem" in (out / marks["dee"]["feedback"]).read_text("utf-8")
