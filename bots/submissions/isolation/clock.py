"""The time that counts against a submission."""

import time

TICK_SECONDS = 0.1
# A longer gap between ticks means that the tournament itself stood still.
_LONGEST_TICK = 3 * TICK_SECONDS


class AwakeClock:
    """Wall time, less any suspension: Ctrl-Z, a closed lid, a paused virtual machine.

    One thread calls `tick` every TICK_SECONDS, and any thread may read the clock.
    """

    def __init__(self) -> None:
        self._last_tick = (0.0, time.monotonic())

    def tick(self) -> None:
        self._last_tick = (self.now(), time.monotonic())

    def now(self) -> float:
        reading, at = self._last_tick
        return reading + min(time.monotonic() - at, _LONGEST_TICK)
