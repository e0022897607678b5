"""Settings of the interpreter that keep a busy server's replies quick."""

import gc
import sys

# A thinking bot holds Python's lock for this long at a time. The default of 5 ms adds up.
THREAD_TURN_SECONDS = 0.001
# A full collection walks every table in play, and stops them all. Under load, the default
# thresholds start one every few seconds.
GARBAGE_THRESHOLDS = (5000, 5, 200)


def tune_python() -> None:
    """Call it once everything is imported, and before the server's threads start."""
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    # What start-up loaded stays for good, so the garbage collector need not pause for it.
    gc.freeze()
    gc.set_threshold(*GARBAGE_THRESHOLDS)
