"""Three bots that bet without looking at their cards, in every format."""

from bots.base import Difficulty
from bots.cards.base import CardBot
from bots.cards.drawing import usual_discards
from game.cards import CALL, FOLD, Action, View, discard, raise_to


class Caller(CardBot):
    name = "caller"
    title = "The Caller"
    difficulty = Difficulty.EASY
    description = "Always checks or calls."

    def act(self, view: View) -> Action:
        return discard(usual_discards(view.cards)) if view.choices.draw else CALL


class Random(CardBot):
    name = "random"
    title = "The Coin Flipper"
    difficulty = Difficulty.EASY
    description = "Folds, calls or raises at random, but never folds when checking is free."

    def act(self, view: View) -> Action:
        legal = view.choices
        if legal.draw:
            return discard(card for card in view.cards if self.rng.random() < 0.5)
        options = [FOLD, CALL] if legal.can_fold else [CALL]
        if legal.can_raise:
            sizes = (legal.min_raise_to, view.raise_size(1), legal.max_raise_to)
            options.append(raise_to(sizes[self.rng.integers(len(sizes))]))
        return options[self.rng.integers(len(options))]


class Aggressive(CardBot):
    name = "aggressive"
    title = "The Bull"
    difficulty = Difficulty.EASY
    description = "Bets or raises whenever it may, by the pot where the size is free."

    def act(self, view: View) -> Action:
        if view.choices.draw:
            return discard(usual_discards(view.cards))
        return raise_to(view.raise_size(1)) if view.choices.can_raise else CALL


BOTS = (Caller, Random, Aggressive)
