import numpy as np

from bots.base import Difficulty
from bots.modeling.bank import Bank, Terms
from bots.trees.base import TreeBot
from bots.trees.modeler.belief import Belief
from bots.trees.modeler.response import Response
from game.trees import KUHN, LEDUC, Strategy
from game.trees.tree import Floats, Integers

TERMS = {
    KUHN: Terms(stake=20.0, cap=150.0, hands_to_lose_it=60, rake=0.01),
    LEDUC: Terms(stake=90.0, cap=600.0, hands_to_lose_it=60, rake=0.03),
}
# Paid into the bank for each hand that is played safe. The safe share books no winnings, so without
# this, a run of bad luck would end its exploiting for good.
ALLOWANCE = {KUHN: 0.002, LEDUC: 0.008}
# Earlier matches are recalled in steps of this many hands.
RECALL_STEP = 250


class Modeler(TreeBot):
    name = "modeler"
    title = "The Mind Reader"
    difficulty = Difficulty.HARD
    description = "Learns when you bluff and when you fold, then uses it against you."

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.bank = Bank(TERMS[self.game])
        self._belief = Belief(self.game)
        self._think()

    def strategy(self) -> Strategy:
        return self._response.strategy

    def belief(self) -> Strategy:
        """Its best guess at the opponent's strategy."""
        return self._belief.strategy

    def counts(self) -> Floats:
        """How often it has seen each of `Tree.sights`."""
        return self._belief.counts.copy()

    def observe(self, sights: Integers) -> None:
        seen = self._tally(sights)
        bold_hands = self._response.bold_share * len(sights)
        allowance = ALLOWANCE[self.game] * (len(sights) - bold_hands)
        self.bank.add(self._response.winnings(seen) + allowance, bold_hands)
        self._belief.update(seen)
        self._think()

    def recall(self, sights: Integers) -> None:
        """Learn from earlier matches, far faster than by observing. The bank stays as it is."""
        for start in range(0, len(sights), RECALL_STEP):
            self._belief.update(self._tally(sights[start : start + RECALL_STEP]))
        self._think()

    def _tally(self, sights: Integers) -> Floats:
        return np.bincount(sights, minlength=len(self._belief.counts)).astype(np.float64)

    def _think(self) -> None:
        self._response = Response(self.belief(), self.bank.risk_limit)
