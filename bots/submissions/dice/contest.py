"""One dice pairing."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from bots.dice.snapshot import Snapshot
from bots.submissions.dice.codec import IsolatedPlayer
from bots.submissions.dice.measure import Measured, play_with_curve
from bots.submissions.dice.strategy_csv import read_table
from bots.submissions.entries import Function
from bots.submissions.measured_contest import MeasuredContest
from game.dice.match import Player
from game.statistics import Estimate
from game.tournament.records import Curve

_SECONDS_PER_HAND = {"fixed": 0.03e-6, "learner": 2.5e-6, "function": 0.5e-6, "observer": 1.7e-6}


@dataclass(frozen=True)
class DiceContest(MeasuredContest):
    game: str = field(default="dice", kw_only=True)

    def seconds_per_hand(self, kind: str) -> float:
        return _SECONDS_PER_HAND[kind]

    def table_player(self, text: str) -> Player:
        return Snapshot(read_table(text))

    def function_player(
        self, entry: Function, opponent: str, seed: int
    ) -> AbstractContextManager[Player]:
        return IsolatedPlayer.running(entry, opponent, seed, self.hands, self.limits)

    def watch(self, player: Player) -> Measured:
        return Measured(player)

    def match(self, a: Player, b: Player, seed: int) -> tuple[Estimate, Curve]:
        return play_with_curve(a, b, self.hands, seed, self.max_batch)
