"""Two sandboxed function bots with `observe`, against a plain loop in one process.

All three processes of the pairing count: the tournament's own, and one for each bot.
"""

import time

from benchmarks.plain_loop import plain_loop_rate
from bots.submissions.dice.contest import DiceContest
from bots.submissions.entries import Function
from bots.submissions.isolation import sandbox
from bots.submissions.isolation.limits import Limits

HANDS = 2_000_000
TARGET = 0.4
CLASS_SIZE = 30

# A sandbox hides its processor time from outside, so each bot prints its own at the end.
BOT = f"""
import time

hands = showdowns = 0

def act(seat, die, bet, opponent):
    return die >= (4 if seat == "SB" or bet < 8 else 5)

def observe(hand):
    global hands, showdowns
    hands += 1
    if hand.ending == "showdown":
        showdowns += 1
    if hands == {HANDS}:
        print(time.process_time())
"""


def isolated_rate(sandboxed: bool) -> float:
    """Hands a second of processor time."""
    contest = DiceContest(HANDS, limits=Limits(sandbox=sandboxed))
    started = time.process_time()
    pairing = contest.play(Function("a", "a.py", BOT), Function("b", "b.py", BOT), seed=1)
    dealer = time.process_time() - started
    bots = sum(float(conduct.output) for conduct in pairing.conduct.values())
    print(f"processor time: {dealer:.2f} s dealing, {bots:.2f} s in the two bots")
    return HANDS / (dealer + bots)


def main() -> None:
    sandboxed = sandbox.why_unavailable() is None
    before = plain_loop_rate()
    isolated = isolated_rate(sandboxed)
    plain = (before + plain_loop_rate()) / 2
    minutes = CLASS_SIZE * (CLASS_SIZE - 1) / 2 * HANDS / isolated / 2 / 60
    print(f"plain loop:     {plain:,.0f} hands/s")
    print(f"isolated bots:  {isolated:,.0f} hands/s ({'in' if sandboxed else 'no'} sandbox)")
    print(f"ratio:          {isolated / plain:.2f} (target {TARGET})")
    print(f"{CLASS_SIZE} such bots on 2 cores would take {minutes:.0f} minutes")
    if isolated / plain < TARGET:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
