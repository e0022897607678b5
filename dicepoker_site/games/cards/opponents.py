"""The bots round one table."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

import bots
from bots.cards.base import CardBot
from bots.cards.cornell import PreflopModel
from bots.cards.solver.bot import Modeler, Solver
from bots.cards.solver.strategy import Strategy, load
from dicepoker_site.games.cards.deal import PERSON, Deal
from dicepoker_site.play.games.base import Step
from dicepoker_site.play.models import Match
from game.cards import FORMATS, View
from game.cards.formats import MIN_SEATS

if TYPE_CHECKING:
    from game.cards.hand import Hand

# Their strategies are known to the last detail, which is what a score without luck needs.
SOLVERS = (Solver.name, Modeler.name)


class _Committed(Solver):
    """Plays the strategy that a hand was dealt with, since the hand's score assumes it.

    After an upgrade, a modeler that is rebuilt in the middle of a hand might choose another.
    """

    def __init__(self, strategy: str) -> None:
        super().__init__()
        self._strategy = strategy

    def strategy(self) -> Strategy:
        return load(self._strategy)


class Opponents:
    def __init__(self, match: Match) -> None:
        self.seats: int = match.options.get("seats", MIN_SEATS)
        self.has_uneven_stacks = match.options.get("stacks") == "uneven"
        # Against the solver, the hint shows the bot's range instead.
        shows_odds = match.offers_hints and match.bot not in SOLVERS
        self.has_range = shows_odds and FORMATS[match.game].hole_size == 2
        self._seed = match.seed
        self._bots: dict[int, CardBot] = {
            seat: bots.create(match.bot, match.game, match.seed + seat)
            for seat in range(PERSON + 1, self.seats)
        }
        self._onlooker = PreflopModel()
        self._unread: list[Deal] = []  # by the onlooker, who catches up only when asked

    @property
    def first_bot(self) -> CardBot:
        return self._bots[PERSON + 1]

    @property
    def strategy(self) -> str:
        """What the solver or its modeler plays in the next hand. Empty for other bots."""
        bot = self.first_bot
        return bot.strategy().name if isinstance(bot, Solver) else ""

    def deciding(self, seat: int, turn: int, action: int, strategy: str = "") -> CardBot:
        """The seat's bot, with the chance that belongs to this action of this hand.

        So a decision comes out the same after a restart, and can be looked into afterwards.
        """
        bot = _Committed(strategy) if strategy else self._bots[seat]
        bot.rng = np.random.default_rng([self._seed, turn, action])
        return bot

    def play_on(self, deal: Deal, hand: "Hand") -> Step:
        """Play up to the person's next decision, or to the end."""
        while hand.actor is not None and hand.actor != PERSON:
            bot = self.deciding(hand.actor, deal.turn, len(hand.actions), deal.strategy)
            hand.act(bot.act(hand.view(hand.actor)))
        return deal.step(hand)

    def observe(self, deal: Deal) -> None:
        for seat in self._bots:
            self.remind(seat, [deal])
        if self.has_range:
            self._unread.append(deal)

    def remind(self, seat: int, deals: Iterable[Deal]) -> None:
        """Show finished hands to one bot."""
        bot = self._bots[seat]
        # A view means replaying the hand, which a bot without a memory can be spared.
        if type(bot).observe is not CardBot.observe:
            for deal in deals:
                bot.observe(deal.view(seat))

    def read_range(self, seen: View) -> dict[str, float]:
        """The hold'em hands that a modeler would put the person on, whoever the bots are."""
        for deal in self._unread:
            self._onlooker.observe(deal.view(PERSON))
        self._unread.clear()
        return self._onlooker.hand_weights(seen, PERSON)
