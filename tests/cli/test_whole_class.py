"""A zip of thirty mixed submissions, all the way to the report."""

import csv
import html
import re
from unittest import mock

import pytest

from bots.submissions.dice.strategy_csv import read_table
from bots.submissions.isolation.limits import Limits
from game.dice import exploitability, tabulate, value
from tests.bots.submissions.helpers import ACT, FOUR_UP, TABLE, require_sandbox, write_zip
from tests.cli.running import dicepoker, read_json

# No working entry has `observe` but the spy, so that most pairings are a single batch.
HANDS = 3000
SPY = f"""
import gc
def observe(hand):
    assert hand.opponent_die is None or hand.ending == "showdown"
{ACT}    return die >= 4
assert not [each for each in gc.get_objects() if type(each).__name__ in ("Batch", "Generator")]
"""
CHATTY = f"{ACT}    print(die)\n    return 'BET' if die > 3 else 'Fold'"
WORKING = {
    "Zoë van Dijk/bot.py": f"NAME = 'Zoë'\n{FOUR_UP}".replace("\n", "\r\n").encode("cp1252"),
    "notepad/src/bot.py": CHATTY.encode("utf-16"),
    "random.py": f"import random\n{ACT}    return die + random.random() >= 4".encode("utf-8-sig"),
    "spy/bot.py": SPY,
    "=cmd(1).csv": TABLE,
    "<img src=x>.csv": "My table\n" + TABLE.replace(",", ";").replace(".", ","),
    "reversed.csv": "\n".join([TABLE.split()[0], *TABLE.split()[:0:-1]]).encode("utf-16"),
    "always.csv": re.sub(r"(?m)^(\w\w,\d+),.*", r"\1" + ",100%" * 6, TABLE),
    "never.csv": re.sub(r"(?m)^(\w\w,\d+),.*", r"\1" + ",0" * 6, TABLE),
}  # fmt: skip
BROKEN = {
    "colon": ("def act(seat, die, bet, opponent)\n  pass", "line 1: Python cannot read"),
    "empty": ("", "no function called act"),
    "misnamed": (FOUR_UP.replace("act", "Act"), "no function called act"),
    "short": ("def act(die):\n  return True", "wrong parameters"),
    "asks": (f"{ACT}    return input()", "line 2: It waits for typed input"),
    "imports": (f"import poker_helpers\n{FOUR_UP}", "line 1: An import failed"),
    "none": (f"{ACT}    pass", "returned None"),
    "nan": (f"{ACT}    return float('nan')", "returned nan"),
    "seven": (f"{ACT}    return 7", "returned 7"),
    "markup": (f"{ACT}    raise ValueError('<script>x</script>')", "<script>x</script>"),
    "quits": (f"{ACT}    exit()", "called exit"),
    "vanishes": (f"import os\n{ACT}    os._exit(0)", "exited without"),
    "hangs": (f"import time\n{ACT}    time.sleep(600)", "line 3: It ran out of time"),
    "hoards": (f"x = bytes(5 << 30)\n{FOUR_UP}", "out of memory"),
    "late": (f"n = iter(range(2000))\n{ACT}    return next(n) > 0", "StopIteration"),
    "grudge": (f"{ACT}    return 1 / (opponent != 'never')", "ZeroDivisionError"),
    "peeks": (f"import sys\n{ACT}    return die > sys._getframe(1).f_locals['bb_die']", "KeyError"),
    "word": (b"PK\3\4\0\0", "not a text file"),
}  # fmt: skip


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    require_sandbox()
    folder = tmp_path_factory.mktemp("course")
    (folder / "rival.py").write_text(FOUR_UP)
    files = WORKING | {f"{name}/bot.py": source for name, (source, _) in BROKEN.items()}
    files["copies/bot.py"] = f"exec(open({str(folder / 'rival.py')!r}).read())"
    files["gap.csv"] = TABLE.replace("BB,9,0,0,0.225,0.25,1,1\n", "")
    files["torn.zip"] = "PK"
    assert len(files) == 30
    clutter = {"__MACOSX/spy/._bot.py": b"\0\5", "spy/essay.pdf": ""}
    for name, contents in (("all", files | clutter), ("working", WORKING)):
        (folder / name).mkdir()
        options = ["--hands", HANDS, "--seed", 5, "--time-limit", 6, "--out", folder / name / "out"]
        # The hang meets the limit for one batch. A busy machine must not meet the one for all.
        with mock.patch.object(Limits, "playing_seconds", return_value=600):
            dicepoker("tournament", write_zip(folder / name / "class.zip", contents), *options)
    return folder


def marks(folder):
    with (folder / "all/out/marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def test_thirty_mixed_entries_end_in_a_correct_report(folder):
    results, alone = (read_json(folder / name / "out/results.json") for name in ("all", "working"))
    standings = {each["name"]: each for each in results["standings"]}
    report = (folder / "all/out/report.html").read_text(encoding="utf-8")
    lines = marks(folder)

    # Broken entries are explained everywhere, and change nothing for the others.
    reasons = {name: words for name, (_, words) in BROKEN.items()}
    reasons |= {"copies": "file that is not there", "gap": "BB,9", "torn": "damaged"}
    assert {name for name, each in standings.items() if each["status"] == "broken"} == set(reasons)
    for name, words in reasons.items():
        assert standings[name]["mean"] is None
        assert words in standings[name]["reason"] == lines[name]["reason"]
        assert lines[name]["mark"] == "0"
        feedback = (folder / "all/out" / lines[name]["feedback"]).read_text(encoding="utf-8")
        assert html.escape(words) in feedback
        assert html.escape(words) in report
    assert results["pairings"] == alone["pairings"]
    assert results["standings"][: len(WORKING)] == alone["standings"]

    # Each working entry played the strategy that its clean file would, and won its exact value.
    four_up = tabulate(lambda seat, bet, die: die >= 4)
    exact = dict.fromkeys(["Zoë van Dijk", "notepad", "random", "spy"], four_up)
    exact |= dict.fromkeys(["=cmd(1)", "<img src=x>", "reversed"], read_table(TABLE))
    exact |= {"always": four_up * 0 + 1, "never": four_up * 0}
    for name, strategy in exact.items():
        expected = sum(value(strategy, other) for other in exact.values()) / (len(exact) - 1)
        assert standings[name]["strategy"] == strategy.tolist()
        assert standings[name]["mean"] == pytest.approx(expected, abs=2 * standings[name]["ci95"])
        assert f">{exploitability(strategy):.3f}<" in report
    assert (lines["always"]["rank"], lines["always"]["mark"]) == ("9", "11.1")

    # Students' text stays text, and the report needs no other file.
    assert len(lines) == len(list((folder / "all/out/feedback").iterdir())) == 30
    assert "'=cmd(1)" in lines
    assert not re.search(r"<(script|img|link)|url\(|https?:", report)
