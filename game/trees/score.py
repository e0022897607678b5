"""The luck-adjusted score: judge the decisions, not the cards.

    score = par - sum over the hand's decisions of (best value - value of the action taken)

Whatever a person does, the score has the same expectation as their chips.
"""

from game.trees.rules import ACTIONS
from game.trees.strategy import Strategy
from game.trees.values import greedy, reach, respond, value


class Yardstick:
    """What perfect play wins against one strategy of a bot."""

    def __init__(self, bot: Strategy) -> None:
        self._bot = bot
        self._best, self._values = respond(bot, greedy(bot))
        self._reach = reach(bot)

    def par(self, seat: int) -> float:
        """The best possible score per hand, in this seat."""
        return value(self._best, self._bot, seat)

    def values(self, situation: str) -> dict[str, float]:
        """What each legal action wins over the whole hand, with the best play afterwards.

        All are 0 in a situation that this bot never lets come up.
        """
        number = self._bot.tree.number[situation]
        values = self._values[number] / (self._reach[number] or 1)
        legal = self._bot.tree.views[number].betting.legal
        return {action: float(values[ACTIONS.index(action)]) for action in legal}
