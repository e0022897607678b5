"""One dice pairing, between built-in bots, strategy tables and isolated functions alike."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TypeAlias

from bots.dice.base import FixedBot
from bots.entry import BuiltIn
from bots.submissions.entries import Function, Table
from bots.submissions.isolated import IsolatedPlayer, isolated
from bots.submissions.limits import Limits
from bots.submissions.measure import Measured, play_with_curve
from game.dice import BETS, DICE, Seat, Strategy
from game.dice.match import DEFAULT_MAX_BATCH, Player
from game.tournament import Conduct, Pairing, Rules, derive_seed

DEFAULT_HANDS = 2_000_000
# For the estimate at the start: what one player adds to a hand, on a modest core.
_SECONDS_A_HAND = {"fixed": 0.03e-6, "learner": 2.5e-6, "function": 0.5e-6, "observer": 1.7e-6}
_SECONDS_TO_START_A_PROCESS = 0.06

DiceEntry: TypeAlias = BuiltIn | Function | Table


class TablePlayer(FixedBot):
    def __init__(self, table: Strategy) -> None:
        self._table = table
        super().__init__()

    def chance(self, seat: Seat, bet: int, die: int) -> float:
        return float(self._table[seat, BETS.index(bet), DICE.index(die)])


@dataclass(frozen=True)
class DiceContest:
    """Built-in bots draw from `run_seed`, so that `mystery` shows all opponents one style."""

    hands: int = DEFAULT_HANDS
    max_batch: int = DEFAULT_MAX_BATCH
    limits: Limits = field(default_factory=Limits)
    run_seed: int = 0

    @property
    def rules(self) -> Rules:
        return Rules("dice", self.hands, "chips a hand", 3, {"max_batch": self.max_batch})

    def play(self, a: DiceEntry, b: DiceEntry, seed: int) -> Pairing:
        with ExitStack() as processes:
            first = Measured(self._seat(a, b.name, seed, processes))
            second = Measured(self._seat(b, a.name, seed, processes))
            result, curve = play_with_curve(
                first, second, self.hands, derive_seed(seed, "dealer"), self.max_batch
            )
            conduct = {a.name: _conduct(first), b.name: _conduct(second)}
        return Pairing(a.name, b.name, self.hands, result.mean, result.ci95, curve, conduct)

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
            seated = isolated(entry, opponent, own_seed, self.hands, self.limits)
            return processes.enter_context(seated)
        if isinstance(entry, Table):
            return TablePlayer(entry.strategy())
        bot: Player = entry.create(derive_seed(self.run_seed, "built-in", entry.name))
        return bot


def _conduct(measured: Measured) -> Conduct:
    player = measured.player
    output = player.finish() if isinstance(player, IsolatedPlayer) else ""
    return Conduct(measured.strategy(), output)


def _kind(entry: DiceEntry) -> str:
    if isinstance(entry, Function):
        return "observer" if "\ndef observe" in entry.source else "function"
    learns = isinstance(entry, BuiltIn) and getattr(entry.bot_class, "learns", False)
    return "learner" if learns else "fixed"
