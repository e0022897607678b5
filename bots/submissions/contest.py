"""One dice pairing, between built-in bots, strategy tables and isolated functions alike."""

from contextlib import ExitStack
from dataclasses import dataclass
from typing import TypeAlias

from bots.entry import BuiltIn
from bots.submissions.measure import Measured, play_with_curve
from game.dice.match import DEFAULT_MAX_BATCH, Player
from game.tournament import Conduct, Pairing, Rules, derive_seed

DEFAULT_HANDS = 2_000_000

DiceEntry: TypeAlias = BuiltIn


@dataclass(frozen=True)
class DiceContest:
    hands: int = DEFAULT_HANDS
    max_batch: int = DEFAULT_MAX_BATCH

    @property
    def rules(self) -> Rules:
        return Rules("dice", self.hands, "chips a hand", 3, {"max_batch": self.max_batch})

    def play(self, a: DiceEntry, b: DiceEntry, seed: int) -> Pairing:
        with ExitStack():
            first, second = (Measured(self._seat(entry, seed)) for entry in (a, b))
            result, curve = play_with_curve(
                first, second, self.hands, derive_seed(seed, "dealer"), self.max_batch
            )
        conduct = {a.name: Conduct(first.strategy()), b.name: Conduct(second.strategy())}
        return Pairing(a.name, b.name, self.hands, result.mean, result.ci95, curve, conduct)

    def expected_seconds(self, a: DiceEntry, b: DiceEntry) -> float:
        return self.hands / 1e6

    def _seat(self, entry: DiceEntry, seed: int) -> Player:
        player: Player = entry.create(derive_seed(seed, "player", entry.name))
        return player
