"""One card pairing: a duplicate match between two entries."""

from bots.contest import BaseContest
from bots.registry import spec
from bots.submissions.cards.passes import CardEntry, Passes, output_of
from game.cards.match import count_deals, over_both_passes
from game.statistics import Tally, estimate
from game.tournament import Behavior, Pairing, Rules
from game.tournament.records import checkpoints

_PASSES = 2


class CardContest(BaseContest):
    @property
    def rules(self) -> Rules:
        hands = _PASSES * count_deals(self.hands, _PASSES)
        return spec(self.game).rules(hands, seats=self.seats)

    def play(self, a: CardEntry, b: CardEntry, seed: int) -> Pairing:
        hands, passes = self.rules.hands, self._passes(a, b, seed)
        played = [passes.play(turn) for turn in range(_PASSES)]
        deals = over_both_passes([each.results for each in played], self.seats)
        result = estimate(Tally.of(deals))
        curve = tuple((n, float(deals[: n // _PASSES].mean())) for n in checkpoints(hands))
        seen = {name: Behavior(output=output_of(name, played)) for name in (a.name, b.name)}
        return Pairing(a.name, b.name, hands, result.mean, result.ci95, curve, seen)

    def expected_seconds(self, a: CardEntry, b: CardEntry) -> float:
        return _PASSES * self._passes(a, b, seed=0).expected_seconds()

    def _passes(self, a: CardEntry, b: CardEntry, seed: int) -> Passes:
        deals = count_deals(self.hands, _PASSES)
        return Passes(self.game, (a, b), self.seats, deals, seed, self.limits)
