"""Settings of the interpreter that keep a busy server's replies quick."""

import gc

# A full collection walks every table in play, and stops them all. Under load, the default
# thresholds start one every few seconds, which makes the slowest replies four times as slow.
GARBAGE_THRESHOLDS = (5000, 5, 200)


def tune_python() -> None:
    """Call it once everything is imported."""
    # What start-up loaded stays for good, so the garbage collector need not pause for it.
    gc.freeze()
    gc.set_threshold(*GARBAGE_THRESHOLDS)
