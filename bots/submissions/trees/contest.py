"""One Kuhn or Leduc pairing."""

from contextlib import AbstractContextManager

from bots.submissions.entries import Function
from bots.submissions.measured_contest import MeasuredContest
from bots.submissions.trees.codec import IsolatedPlayer
from bots.submissions.trees.measure import Measured, play_with_curve
from bots.submissions.trees.strategy_csv import read_table
from bots.trees.fixed import snapshot
from game.statistics import Estimate
from game.tournament.records import Curve
from game.trees.match import Player
from game.trees.rules import GAMES

_SECONDS_PER_ROUND = {"fixed": 0.05e-6, "learner": 6e-6, "function": 1.1e-6, "observer": 3.5e-6}


class TreeContest(MeasuredContest):
    def seconds_per_hand(self, kind: str) -> float:
        return _SECONDS_PER_ROUND[kind] * len(GAMES[self.game].bets)

    def table_player(self, text: str) -> Player:
        return snapshot(read_table(GAMES[self.game], text))

    def function_player(
        self, entry: Function, opponent: str, seed: int
    ) -> AbstractContextManager[Player]:
        game = GAMES[self.game]
        return IsolatedPlayer.running(entry, opponent, seed, self.hands, self.limits, game=game)

    def watch(self, player: Player) -> Measured:
        return Measured(GAMES[self.game], player)

    def match(self, a: Player, b: Player, seed: int) -> tuple[Estimate, Curve]:
        return play_with_curve(GAMES[self.game], a, b, self.hands, seed, self.max_batch)
