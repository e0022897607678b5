"""One dice pairing, between built-in bots, strategy tables and isolated functions alike."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TypeAlias

from bots.contest import BaseContest
from bots.dice.snapshot import Snapshot
from bots.entry import BuiltIn
from bots.registry import spec
from bots.submissions.dice.codec import IsolatedPlayer
from bots.submissions.dice.measure import Measured, play_with_curve
from bots.submissions.dice.strategy_csv import read_table
from bots.submissions.entries import Function, StrategyCsv
from game.batches import DEFAULT_MAX_BATCH
from game.dice.match import Player
from game.tournament import Behavior, Pairing, Rules, derive_seed

# For the estimate at the start: what one player adds to a hand, on a modest core.
_SECONDS_A_HAND = {"fixed": 0.03e-6, "learner": 2.5e-6, "function": 0.5e-6, "observer": 1.7e-6}
_SECONDS_TO_START_A_PROCESS = 0.06

DiceEntry: TypeAlias = BuiltIn | Function | StrategyCsv


@dataclass(frozen=True)
class DiceContest(BaseContest):
    """Built-in bots draw from `run_seed`, so that `mystery` shows all opponents one style."""

    max_batch: int = DEFAULT_MAX_BATCH
    game: str = field(default="dice", kw_only=True)

    @property
    def rules(self) -> Rules:
        return spec(self.game).rules(self.hands, max_batch=self.max_batch)

    def play(self, a: DiceEntry, b: DiceEntry, seed: int) -> Pairing:
        with ExitStack() as processes:
            first = Measured(self._seat(a, b.name, seed, processes))
            second = Measured(self._seat(b, a.name, seed, processes))
            result, curve = play_with_curve(
                first, second, self.hands, derive_seed(seed, "dealer"), self.max_batch
            )
            seen = {a.name: _behavior(first), b.name: _behavior(second)}
        return Pairing(a.name, b.name, self.hands, result.mean, result.ci95, curve, seen)

    def expected_seconds(self, a: DiceEntry, b: DiceEntry) -> float:
        return sum(
            self.hands * _SECONDS_A_HAND[_kind(entry)]
            + _SECONDS_TO_START_A_PROCESS * isinstance(entry, Function)
            for entry in (a, b)
        )

    def _seat(self, entry: DiceEntry, opponent: str, seed: int, processes: ExitStack) -> Player:
        if isinstance(entry, Function):
            # Its seed is a sibling of the dealer's: neither can be computed from the other.
            own_seed = derive_seed(seed, "player", entry.name)
            seated = IsolatedPlayer.running(entry, opponent, own_seed, self.hands, self.limits)
            return processes.enter_context(seated)
        if isinstance(entry, StrategyCsv):
            return Snapshot(read_table(entry.source))
        bot: Player = entry.create(derive_seed(self.run_seed, "built-in", entry.name))
        return bot


def _behavior(measured: Measured) -> Behavior:
    player = measured.player
    output = player.finish() if isinstance(player, IsolatedPlayer) else ""
    return Behavior(measured.strategy(), output)


def _kind(entry: DiceEntry) -> str:
    if isinstance(entry, Function):
        return "observer" if "\ndef observe" in entry.source else "function"
    learns = isinstance(entry, BuiltIn) and getattr(entry.bot_class, "learns", False)
    return "learner" if learns else "fixed"
