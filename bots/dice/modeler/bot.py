import numpy as np

from bots.base import Difficulty
from bots.dice.base import DiceBot
from bots.dice.modeler import evidence
from bots.dice.modeler.bank import Bank, winnings
from bots.dice.modeler.belief import Belief
from bots.dice.modeler.response import respond
from game.dice import Observations, Seat, Strategy
from game.dice.strategy import Floats

# Seats alternate, so what one hand teaches is first of use two hands later. Thinking once for
# both seats loses nothing, and is quicker.
HANDS_A_ROUND = len(Seat)


class Modeler(DiceBot):
    name = "modeler"
    title = "The Mind Reader"
    difficulty = Difficulty.HARD
    description = "Learns how you play from every hand, then uses it against you."

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.bank = Bank()
        self._beliefs = [Belief(seat) for seat in Seat]
        self._start_round()

    def strategy(self) -> Strategy:
        return self._strategy

    def belief(self) -> Strategy:
        """Its best guess at the opponent's strategy."""
        return self._belief

    def counts(self) -> Floats:
        """All that it has seen: [opponent's seat][bet - 3][sight]."""
        return np.array([belief.counts for belief in self._beliefs]) + self._seen

    def observe(self, hands: Observations) -> None:
        self._seen += evidence.tally(hands)
        self._hands += len(hands)
        if self._hands >= HANDS_A_ROUND:
            self._learn_from_round()
            self._start_round()

    def _learn_from_round(self) -> None:
        won = winnings(self._strategy, self._belief, self._hands, self._seen)
        self.bank.add(won, self._hands)
        for belief, seen in zip(self._beliefs, self._seen, strict=True):
            if np.count_nonzero(seen):
                belief.update(seen)

    def _start_round(self) -> None:
        self._seen = np.zeros(evidence.SHAPE)
        self._hands = 0
        self._belief = np.array([belief.plays for belief in self._beliefs])
        self._belief.flags.writeable = False
        self._strategy = respond(self._belief, self.bank.risk_limit)
