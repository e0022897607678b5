import math
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class RehearsalError(Exception):
    """Trying again would not help. Its text says why."""


class Move(NamedTuple):
    """An action that the server acknowledged."""

    match: int  # This and `hand` are 0 for a strategy that was handed in.
    hand: int
    action: str
    sent: float  # by time.perf_counter
    seconds: float  # until the reply


@dataclass
class Report:
    """Grows while a rehearsal runs."""

    joined: int = 0
    finished: int = 0
    reconnects: int = 0
    seated: list[float] = field(default_factory=list)  # when each table first showed
    moves: list[Move] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)

    @property
    def actions_per_second(self) -> float:
        """From the first action to the last reply, so that waiting for a round does not count."""
        if not self.moves:
            return 0.0
        start = min(move.sent for move in self.moves)
        return len(self.moves) / (max(move.sent + move.seconds for move in self.moves) - start)

    def latency(self, percentile: float) -> float:
        """Seconds from action to reply, by the nearest rank. NaN without any action."""
        ordered = sorted(move.seconds for move in self.moves)
        rank = max(1, math.ceil(len(ordered) * percentile / 100))
        return ordered[rank - 1] if ordered else math.nan
