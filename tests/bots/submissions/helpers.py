import io
import os
import sys
import zipfile
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest

from bots.entry import BuiltIn
from bots.submissions.dice.contest import DiceContest
from bots.submissions.entries import Function
from bots.submissions.isolation import sandbox
from bots.submissions.isolation.limits import Limits
from game.tournament import BrokenEntryError

ACT = "def act(seat, die, bet, opponent):\n"
FOUR_UP = ACT + "    return die >= 4\n"
TABLE = "seat,bet,1,2,3,4,5,6\n" + "".join(
    f"{seat},{bet},0,0,{bet / 40},{0.5 if seat == 'SB' else 0.25},1,1\n"
    for seat in ("SB", "BB")
    for bet in range(3, 19)
)
EXAMPLES = Path(__file__).parents[3] / "examples"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux.")
_obstacle = cache(sandbox.why_unavailable)


def require_sandbox():
    if _obstacle():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No sandbox: {_obstacle()}")


def play(source, hands=60, against="random", seed=1, max_batch=256, **limits):
    """One pairing of the entry "ada", with more time than a busy machine needs."""
    contest = DiceContest(hands, max_batch, Limits(**{"seconds": 60, "sandbox": False} | limits))
    return contest.play(Function("ada", "ada.py", dedent(source)), BuiltIn(against, against), seed)


def printed(source, **options):
    return play(source, **options).conduct["ada"].output


def incident(source, **options):
    with pytest.raises(BrokenEntryError) as caught:
        play(source, **options)
    assert caught.value.incident.name == "ada"
    return caught.value.incident


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def zipped(files):
    return write_zip(io.BytesIO(), files).getvalue()


def names(field):
    return [entry.name for entry in field.entries]


def write_folder(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def processes_named(name):
    """The living processes that gave themselves this name through `take_name`."""
    found = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        try:
            text = status.read_text()
        except OSError:
            continue
        if f"({name})" in text and f"({name}) Z" not in text:
            found.append(status.parent.name)
    return found


def take_name(name):
    return f"import ctypes; libc = ctypes.CDLL(None); libc.prctl(15, b{name!r})\n"
