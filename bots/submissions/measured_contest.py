"""One pairing between built-in bots, strategy tables and isolated functions alike."""

from abc import abstractmethod
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from bots.contest import BaseContest
from bots.entry import BuiltIn
from bots.marking.members import Member
from bots.registry import spec
from bots.strategy_tables import Floats
from bots.submissions.entries import Function, StrategyCsv
from bots.submissions.isolation.function import IsolatedFunction
from bots.submissions.isolation.limits import SECONDS_TO_START_A_PROCESS
from game.batches import DEFAULT_MAX_BATCH, count_batches
from game.statistics import Estimate
from game.tournament import Behavior, Pairing, Rules, derive_seed
from game.tournament.records import Curve

Entry: TypeAlias = BuiltIn | Member | Function | StrategyCsv


class Watched(Protocol):
    """Stands in for a player, and averages its answers."""

    @property
    def player(self) -> object: ...

    @property
    def learns(self) -> bool: ...

    def strategy(self) -> Floats: ...


@dataclass(frozen=True)
class MeasuredContest(BaseContest):
    """For a game that is played in batches, and whose strategies are tables.

    Built-in bots draw from `run_seed`, so that `mystery` shows all opponents one style.
    """

    max_batch: int = DEFAULT_MAX_BATCH

    @abstractmethod
    def seconds_per_hand(self, kind: str) -> float:
        """What a "fixed" or "learner" bot, a "function" or an "observer" adds, on a modest core."""

    @abstractmethod
    def table_player(self, text: str) -> Any:
        """A player that follows this CSV."""

    @abstractmethod
    def function_player(
        self, entry: Function, opponent: str, seed: int
    ) -> AbstractContextManager[Any]: ...

    @abstractmethod
    def watch(self, player: Any) -> Watched: ...

    @abstractmethod
    def match(self, a: Any, b: Any, seed: int) -> tuple[Estimate, Curve]:
        """What the watched player `a` wins from `b`."""

    @property
    def rules(self) -> Rules:
        return spec(self.game).rules(self.hands, max_batch=self.max_batch)

    def play(self, a: Entry, b: Entry, seed: int) -> Pairing:
        with ExitStack() as processes:
            first = self.watch(self._seat(a, b.name, seed, processes))
            second = self.watch(self._seat(b, a.name, seed, processes))
            result, curve = self.match(first, second, derive_seed(seed, "dealer"))
            seen = {a.name: _behavior(first), b.name: _behavior(second)}
        return Pairing(a.name, b.name, self.hands, result.mean, result.ci95, curve, seen)

    def expected_seconds(self, a: Entry, b: Entry) -> float:
        # A built-in learner's work is per batch, and a pairing begins with many small batches.
        learning = max(self.hands, DEFAULT_MAX_BATCH * count_batches(self.hands, self.max_batch))
        return sum(
            (learning if _kind(entry) == "learner" else self.hands)
            * self.seconds_per_hand(_kind(entry))
            + SECONDS_TO_START_A_PROCESS * isinstance(entry, Function)
            for entry in (a, b)
        )

    def _seat(self, entry: Entry, opponent: str, seed: int, processes: ExitStack) -> Any:
        if isinstance(entry, Function):
            # Its seed is a sibling of the dealer's: neither can be computed from the other.
            own_seed = derive_seed(seed, "player", entry.name)
            return processes.enter_context(self.function_player(entry, opponent, own_seed))
        if isinstance(entry, StrategyCsv):
            return self.table_player(entry.source)
        return entry.create(derive_seed(self.run_seed, "built-in", entry.name))


def _behavior(watched: Watched) -> Behavior:
    player = watched.player
    if not isinstance(player, IsolatedFunction):
        return Behavior(watched.strategy(), learns=watched.learns)
    player.deliver()
    strategy = watched.strategy()  # This may ask it more, so it must still run.
    return Behavior(strategy, player.stop(), watched.learns)


def _kind(entry: Entry) -> str:
    if isinstance(entry, Function):
        return "observer" if "\ndef observe" in entry.source else "function"
    return "learner" if getattr(entry, "learns", False) else "fixed"
