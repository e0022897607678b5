"""The bot at the table: its moves, and what the person's moves are worth against it."""

from functools import cached_property

import numpy as np

from bots.trees.base import TreeBot
from dicepoker_site.games.trees.hands import Choice
from game.trees import ranges
from game.trees.hand import Hand, View
from game.trees.rules import CALL, FOLD, NEXT_ROUND, RAISE
from game.trees.score import Yardstick


class Opponent:
    def __init__(self, bot: TreeBot) -> None:
        self.bot = bot

    @cached_property
    def yardstick(self) -> Yardstick:
        """It holds until the bot learns something."""
        return Yardstick(self.bot.strategy())

    def play_on(self, hand: Hand, seat: int, whims: list[float]) -> Hand:
        """Make its moves from this seat, until the person is to act or the hand is over."""
        while not hand.betting.is_over and hand.betting.seat == seat:
            fold, _, raise_ = self.bot.strategy()[hand.seen_by(seat).situation]
            # Seats take turns within a round, so this counts its own moves so far.
            whim = whims[sum(len(moves[seat::2]) for moves in hand.history.split(NEXT_ROUND))]
            hand = hand.after(FOLD if whim < fold else RAISE if whim >= 1 - raise_ else CALL)
        return hand

    def judge(self, view: View, action: str) -> Choice:
        strategy = self.bot.strategy()
        return Choice(
            history=view.history,
            action=action,
            values=self.yardstick.values(view.situation),
            holds=ranges.holds(strategy, view),
            folds=ranges.folds(strategy, view),
        )

    def observe(self, sight: View) -> None:
        if self.bot.learns:
            self.bot.observe(np.array([self.bot.strategy().tree.sight_number[sight]]))
            vars(self).pop("yardstick", None)
