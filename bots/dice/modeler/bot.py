import numpy as np

from bots.base import Difficulty
from bots.dice.base import DiceBot
from bots.dice.modeler import evidence
from bots.dice.modeler.bank import STAKE, Bank, winnings
from bots.dice.modeler.belief import Belief
from bots.dice.modeler.moods import Moods
from bots.dice.modeler.response import respond
from game.dice import Observations, Seat, Strategy
from game.dice.strategy import SHAPE, Floats

# The bank needs a hand in each seat, and the belief changes too slowly to be worth updating sooner.
HANDS_A_ROUND = len(Seat)
# Earlier hands are recalled in steps: as many as are known already, within these bounds.
RECALL_STEPS = (8, 400)


class Modeler(DiceBot):
    name = "modeler"
    title = "The Mind Reader"
    difficulty = Difficulty.HARD
    description = "Learns how you play from every hand, then uses it against you."

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.bank = Bank()
        self.moods = Moods()
        self._calm = Belief()
        self._counts = np.zeros(evidence.SHAPE)
        self._round = _Round()
        self._think()

    def strategy(self) -> Strategy:
        return self._strategy

    def belief(self) -> Strategy:
        """Its best guess at the opponent's strategy in the next hand."""
        return self._belief

    def calm_belief(self) -> Strategy:
        """The same, for a hand in which the opponent is in no mood."""
        return self._calm.plays

    def counts(self) -> Floats:
        """All that it has seen: [opponent's seat][bet - 3][sight]."""
        return self._counts.copy()

    def observe(self, hands: Observations) -> None:
        if not len(hands):
            return
        decisions = evidence.decisions_in(hands)
        seen = seen_calm = decisions.tally()
        if len(hands) == 1:
            seen_calm = seen * self.moods.update(hands, decisions, self._calm.plays).sum()
        else:
            # One strategy must serve a whole batch, so it answers the average of all moods.
            self.moods.cool_off()
        self._counts += seen
        self._round.add(hands, self._strategy, self._belief, seen, seen_calm)
        if self._round.hands >= HANDS_A_ROUND:
            self._learn_from_round()
        self._think()

    def recall(self, hands: Observations) -> None:
        """Learn from the hands of earlier matches, moods too, much faster than one at a time.

        The bank is left as it is: it was not these hands' strategies that won or lost them.
        """
        start = 0
        while start < len(hands):
            stop = start + int(np.clip(self._counts.sum() // 2, *RECALL_STEPS))
            some = Observations(*(column[start:stop] for column in vars(hands).values()))
            decisions = evidence.decisions_in(some)
            self._calm.update(decisions.tally(self.moods.update(some, decisions, self._calm.plays)))
            self._counts += decisions.tally()
            start = stop
        self.moods.cool_off()
        self._think()

    def _learn_from_round(self) -> None:
        ended, self._round = self._round, _Round()
        self.bank.add(winnings(ended.strategy, ended.belief, ended.hands, ended.seen), ended.hands)
        self._calm.update(ended.seen_calm)

    def _think(self) -> None:
        self._belief = self.moods.shift(self._calm.plays)
        self._belief.flags.writeable = False
        self._strategy = respond(self._belief, self.bank.risk_limit)


class _Round:
    """The hands that are not yet booked, and what the bot played and believed in their seats."""

    def __init__(self) -> None:
        self.hands = 0
        self.seen, self.seen_calm = np.zeros((2, *evidence.SHAPE))

    def add(
        self,
        hands: Observations,
        strategy: Strategy,
        belief: Strategy,
        seen: Floats,
        seen_calm: Floats,
    ) -> None:
        if not self.hands:
            self.strategy, self.belief = strategy.copy(), belief.copy()
        for seat in set(hands.seat.tolist()):
            self.strategy[seat], self.belief[1 - seat] = strategy[seat], belief[1 - seat]
        self.hands += len(hands)
        self.seen += seen
        self.seen_calm += seen_calm
