"""The two bots. They share one network, and differ only in what they tell it about opponents."""

from bots.base import Difficulty
from bots.cards.base import CardBot
from bots.cards.hand_wired.betting.decision import Choice
from bots.cards.hand_wired.inputs.habits import HabitBook
from bots.cards.hand_wired.inputs.situation import SMALL_RAISE, situation_of
from bots.cards.hand_wired.thought import Thought, think
from game.cards import CALL, FOLD, Action, View, discard, raise_to


class HandWired(CardBot):
    name = "hand-wired"
    title = "The Robot"
    difficulty = Difficulty.MEDIUM
    description = "A neural network with no training: every neuron was written, and has a name."

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._habits = HabitBook()

    def think(self, view: View) -> Thought:
        """Draws the random input, and nothing else, from `rng`."""
        return think(situation_of(view, self._habits.of, self.rng.random()))

    def act(self, view: View) -> Action:
        return action_for(self.think(view), view)


class HandWiredReader(HandWired):
    name = "hand-wired-reader"
    title = "The Robot Spy"
    description = "The hand-wired network, also told how often each opponent bets and folds."

    def observe(self, view: View) -> None:
        self._habits.record(view)


def action_for(thought: Thought, view: View) -> Action:
    if view.choices.draw:
        return discard(thought.discards)
    match thought.choice:
        case Choice.FOLD:
            return FOLD
        case Choice.CALL:
            return CALL
        case Choice.SMALL_RAISE:
            return raise_to(view.raise_size(SMALL_RAISE))
        case Choice.POT_RAISE:
            return raise_to(view.raise_size(1))
        case Choice.MAX_RAISE:
            return raise_to(view.choices.max_raise_to)
