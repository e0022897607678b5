"""A real tournament that stands still for longer than a submission's time limit."""

import os
import signal
import subprocess
import time
import uuid

import pytest

from tests.bots.submissions.helpers import ACT, linux_only, processes_named, take_name
from tests.cli.running import read_json
from tests.servers import DICEPOKER, wait_until

pytestmark = linux_only


def suspended_run(folder, then, seconds, whole_machine):
    """The entry's standing. It is suspended in its first decision, and afterwards does `then`."""
    name, resumed = uuid.uuid4().hex[:15], folder / "resumed"
    (folder / "ada.py").write_text(
        f"import os, time\n{ACT}    {take_name(name)}"
        f"    while not os.path.exists({str(resumed)!r}): time.sleep(0.01)\n    {then}\n"
    )
    options = ["--hands", "2", "--jobs", "1", "--time-limit", "2", "--no-sandbox"]
    command = [*DICEPOKER, "tournament", "ada.py", "rock", *options, "--json", "r.json"]
    with subprocess.Popen(command, cwd=folder, start_new_session=True) as run:
        [submission] = wait_until(lambda: processes_named(name))
        # Ctrl-Z misses the submission, which has a session of its own.
        groups = [run.pid, int(submission)] if whole_machine else [run.pid]
        for group in groups:
            os.killpg(group, signal.SIGSTOP)
        time.sleep(seconds)
        resumed.touch()
        for group in groups:
            os.killpg(group, signal.SIGCONT)
    return next(each for each in read_json(folder / "r.json")["standings"] if each["name"] == "ada")


@pytest.mark.parametrize("whole_machine", [False, True], ids=["Ctrl-Z", "lid"])
def test_a_suspension_costs_a_good_entry_nothing(tmp_path, whole_machine):
    # Longer than the limit and its grace together.
    standing = suspended_run(tmp_path, "return True", 5.5, whole_machine)
    assert (standing["status"], standing["reason"]) == ("ok", "")


@pytest.mark.parametrize("hang", ["time.sleep(600)", "while True: die += 1"])
def test_a_hang_after_a_suspension_is_still_caught_and_located(tmp_path, hang):
    standing = suspended_run(tmp_path, hang, 2.1, whole_machine=True)
    assert standing["reason"].startswith("ada.py, line 5: It ran out of time")
