"""One pass through the deals, with built-in bots and isolated functions at the same table."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeAlias

from bots.base import Difficulty
from bots.entry import BuiltIn
from bots.submissions.cards.codec import IsolatedPlayer
from bots.submissions.entries import Function
from bots.submissions.isolation.limits import SECONDS_TO_START_A_PROCESS, Limits
from game.cards import FORMATS
from game.cards.evaluator import Floats
from game.cards.match import Player, play_pass
from game.tournament import derive_seed

# With the default limit, 0.1 seconds per hand: enough to simulate a few thousand deals.
_HANDS_PER_ALLOWANCE = 100
# For the estimate at the start: what one seat adds to a hand, on a modest core.
_SECONDS_PER_SEAT = {Difficulty.EASY: 0.001, Difficulty.MEDIUM: 0.004, Difficulty.HARD: 0.004}
_SECONDS_PER_FUNCTION = 0.0025

CardEntry: TypeAlias = BuiltIn | Function


class Played(NamedTuple):
    results: Floats  # [deal][entry], as `play_pass` gives them
    printed: list[tuple[str, str]]  # for each seat of a function: its entry's name, and its output


@dataclass(frozen=True)
class Passes:
    """The same deals at the same table, once for each way to rotate the entries."""

    game: str
    entries: Sequence[CardEntry]
    seats: int
    deals: int
    seed: int
    limits: Limits

    def play(self, turn: int) -> Played:
        """Each seat of a function is a fresh process, so it has seen no other seat's cards."""
        limits = replace(self.limits, hands_per_allowance=_HANDS_PER_ALLOWANCE)
        functions: list[tuple[str, IsolatedPlayer]] = []
        with ExitStack() as processes:

            def seat(entry: CardEntry, seed: int) -> Player:
                if isinstance(entry, BuiltIn):
                    bot: Player = entry.create(seed)
                    return bot
                # `seed` comes from the dealer's, so only a one-way hash of it may leave.
                terms = (self._opponent(entry), derive_seed(seed, "player"), self.deals, limits)
                function = processes.enter_context(IsolatedPlayer.running(entry, *terms))
                functions.append((entry.name, function))
                return function

            makers = [partial(seat, entry) for entry in self.entries]
            results = play_pass(FORMATS[self.game], makers, self.seats, self.deals, self.seed, turn)
            printed = [(name, function.finish()) for name, function in functions]
        return Played(results, printed)

    def expected_seconds(self) -> float:
        """Of one pass."""
        return self.seats * sum(map(self._seconds, self.entries)) / len(self.entries)

    def _seconds(self, entry: CardEntry) -> float:
        if isinstance(entry, BuiltIn):
            return self.deals * _SECONDS_PER_SEAT[entry.bot_class.difficulty]
        return self.deals * _SECONDS_PER_FUNCTION + SECONDS_TO_START_A_PROCESS

    def _opponent(self, entry: CardEntry) -> str:
        return ", ".join(other.name for other in self.entries if other.name != entry.name)


def output_of(name: str, passes: Sequence[Played]) -> str:
    """What an entry printed, in the first of its seats that printed anything."""
    texts = (text for played in passes for own, text in played.printed if own == name)
    return next(filter(None, texts), "")
