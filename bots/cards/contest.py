"""One card pairing: a duplicate match between two built-in bots."""

from bots.base import Difficulty
from bots.contest import BaseContest
from bots.entry import BuiltIn
from bots.registry import spec
from game.cards import FORMATS
from game.cards.match import count_deals, duplicate_results
from game.statistics import Tally, estimate
from game.tournament import Pairing, Rules
from game.tournament.records import checkpoints

# For the estimate at the start: what one seat adds to a hand, on a modest core.
_SECONDS_A_SEAT = {Difficulty.EASY: 0.001, Difficulty.MEDIUM: 0.004, Difficulty.HARD: 0.004}


class CardContest(BaseContest):
    @property
    def rules(self) -> Rules:
        return spec(self.game).rules(2 * count_deals(self.hands, passes=2), seats=self.seats)

    def play(self, a: BuiltIn, b: BuiltIn, seed: int) -> Pairing:
        hands = self.rules.hands
        deals = duplicate_results(FORMATS[self.game], a.create, b.create, hands, seed, self.seats)
        result = estimate(Tally.of(deals))
        curve = tuple((n, float(deals[: n // 2].mean())) for n in checkpoints(hands))
        return Pairing(a.name, b.name, hands, result.mean, result.ci95, curve)

    def expected_seconds(self, a: BuiltIn, b: BuiltIn) -> float:
        return self.hands * self.seats * (seconds_a_seat(a) + seconds_a_seat(b)) / 2


def seconds_a_seat(entry: BuiltIn) -> float:
    return _SECONDS_A_SEAT[entry.bot_class.difficulty]
