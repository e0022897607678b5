import numpy as np

from bots.base import Difficulty
from bots.dice.base import DiceBot
from bots.dice.modeler.bank import Bank, winnings
from bots.dice.modeler.belief import Belief
from bots.dice.modeler.evidence import tally
from bots.dice.modeler.response import respond
from game.dice import Observations, Seat, Strategy
from game.dice.strategy import Floats


class Modeler(DiceBot):
    name = "modeler"
    difficulty = Difficulty.HARD
    description = "Learns how you play from every hand, then uses it against you."

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.bank = Bank()
        self._beliefs = [Belief(seat) for seat in Seat]
        self._rethink()

    def strategy(self) -> Strategy:
        return self._strategy

    def belief(self) -> Strategy:
        """Its best guess at the opponent's strategy."""
        return self._belief

    def evidence(self) -> Floats:
        """All that it has seen, as counts of [opponent's seat][bet - 3][sight]."""
        return np.array([belief.counts for belief in self._beliefs])

    def observe(self, hands: Observations) -> None:
        seen = tally(hands)
        self.bank.add(winnings(self._strategy, self._belief, len(hands), seen))
        for belief, seen_in_seat in zip(self._beliefs, seen, strict=True):
            if seen_in_seat.any():
                belief.update(seen_in_seat)
        self._rethink()

    def _rethink(self) -> None:
        self._belief = np.array([belief.plays() for belief in self._beliefs])
        self._belief.flags.writeable = False
        self._strategy = respond(self._belief, self.bank.risk_limit)
