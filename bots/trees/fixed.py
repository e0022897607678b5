"""The Kuhn and Leduc bots that never learn."""

from bots.base import Difficulty
from bots.trees.base import FixedBot
from bots.trees.holdings import Holding, holding
from game.trees import Strategy, equilibrium
from game.trees.hand import View
from game.trees.rules import RAISE
from game.trees.strategy import Chances

FOLDS, CALLS, RAISES = (1, 0, 0), (0, 1, 0), (0, 0, 1)


class Random(FixedBot):
    name = "random"
    title = "The Coin Flipper"
    difficulty = Difficulty.EASY
    description = "Chooses at random, but never folds when checking is free."

    def weights(self, view: View) -> Chances:
        return 1, 1, 1


class Caller(FixedBot):
    name = "caller"
    title = "The Caller"
    difficulty = Difficulty.EASY
    description = "Always checks or calls."

    def weights(self, view: View) -> Chances:
        return CALLS


class Aggressive(FixedBot):
    name = "aggressive"
    title = "The Bull"
    difficulty = Difficulty.EASY
    description = "Bets or raises whenever it may, and never folds."

    def weights(self, view: View) -> Chances:
        return RAISES if RAISE in view.betting.legal else CALLS


class Honest(FixedBot):
    name = "honest"
    title = "The Open Book"
    difficulty = Difficulty.MEDIUM
    description = "Never bluffs. It bets its best card, folds its worst, and calls with the rest."

    def weights(self, view: View) -> Chances:
        held, betting = holding(view.card, view.board), view.betting
        if held is Holding.STRONG and RAISE in betting.legal:
            return RAISES
        return FOLDS if held is Holding.WEAK and betting.to_call else CALLS


class Equilibrium(FixedBot):
    name = "equilibrium"
    title = "The Unbeatable"
    difficulty = Difficulty.HARD
    description = "Plays the game-theory solution, bluffs and all. At best you break even."

    def weights(self, view: View) -> Chances:
        return equilibrium(self.game)[view.situation]


def snapshot(table: Strategy) -> FixedBot:
    """A bot that plays a given table, such as a student's entry."""

    class Snapshot(FixedBot):
        game = table.game

        def weights(self, view: View) -> Chances:
            return table[view.situation]

    return Snapshot()
