"""Implied odds: what the rounds still to come add to a hand's worth, or take from it."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from bots.cards.simulation.habits import CALLS_ANYTHING, Facing, Habits, Spot, pressure
from game.cards import Betting, View

# By the time that we bet again, our share has moved this far towards all or nothing. With
# much less, a draw would seem to pay later bets as if it never knew whether it had come in.
_NEWS = 0.55
# Not every round sees a bet, and where the size is free a usual one is two thirds of the pot.
_ROUNDS_BET = 0.7
_USUAL_BET = 2 / 3
_UNBET, _BET = Spot(False, Facing.NOTHING), Spot(False, Facing.BET)


class Outlook(NamedTuple):
    """How things stand at the end of this round."""

    share: float
    pot: float
    stack: float
    present: Sequence[float]  # by opponent: the chance that they are still in


class LaterRounds:
    def __init__(self, view: View, opponents: Sequence[Habits]) -> None:
        self._betting = view.format.betting
        self._streets = view.format.streets[view.street + 1 :]
        self._opponents = opponents
        self._bet_rates = [habits.rates(_UNBET).raises for habits in opponents]

    def worth(self, outlook: Outlook) -> float:
        """Our share of the pot, plus the bets that we will win, less those that we will pay.

        The coming cards bring good news or bad. After either we bet if that gains. If it does
        not and somebody else bets, we pay or give up the pot, whichever costs less.
        """
        share, pot, stack, present = outlook
        if not self._streets or not stack:
            return share * pot
        usual, most = self._stakes(pot, stack)
        stakes = [(usual, self._payers(outlook, usual))]
        if most > usual:
            stakes.append((most, self._payers(outlook, most, at_least=CALLS_ANYTHING)))
        pairs = zip(present, self._bet_rates, strict=True)
        checked_round = prod(1 - chance * bets for chance, bets in pairs)
        pressed = 1 - checked_round ** len(self._streets)

        def after(news: float) -> float:
            # Worse hands pay only sometimes, and better ones always collect.
            gains = [stake * (news * payers - (1 - news)) for stake, payers in stakes]
            if max(gains) > 0:
                return news * pot + max(gains)
            return news * pot + pressed * max(gains[0], -news * pot)

        good, bad = share + _NEWS * (1 - share), share - _NEWS * share
        return share * after(good) + (1 - share) * after(bad)

    def _stakes(self, pot: float, stack: float) -> tuple[float, float]:
        """What a player usually puts in until the showdown, and the most that they could."""
        rounds = len(self._streets)
        if self._betting is Betting.FIXED_LIMIT:
            stake = _ROUNDS_BET * sum(street.limit_bet for street in self._streets)
            return stake, stake
        most = stack if self._betting is Betting.NO_LIMIT else pot * (3**rounds - 1) / 2
        return min(_ROUNDS_BET * rounds * _USUAL_BET * pot, stack), min(most, stack)

    def _payers(self, outlook: Outlook, stake: float, at_least: float = 0) -> float:
        """How many opponents would put in this much, of those who are `at_least` so likely to."""
        faced = pressure(stake, outlook.pot + stake)
        calls = (1 - habits.rates(_BET, faced).folds for habits in self._opponents)
        pairs = zip(outlook.present, calls, strict=True)
        return sum(present * call for present, call in pairs if call >= at_least)
