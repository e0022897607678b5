"""One Kuhn or Leduc pairing."""

from dataclasses import dataclass

from bots.contest import BaseContest
from bots.entry import BuiltIn
from game.batches import DEFAULT_MAX_BATCH
from game.tournament import Pairing
from game.trees import play_match
from game.trees.rules import GAMES


@dataclass(frozen=True)
class TreeContest(BaseContest):
    max_batch: int = DEFAULT_MAX_BATCH

    def play(self, a: BuiltIn, b: BuiltIn, seed: int) -> Pairing:
        players = a.create(seed), b.create(seed)
        result = play_match(GAMES[self.game], *players, self.hands, seed, self.max_batch)
        return Pairing(a.name, b.name, self.hands, result.mean, result.ci95)
