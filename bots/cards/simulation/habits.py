"""What the finished hands have shown about one opponent."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from bots.cards.simulation.deals import shuffles
from bots.cards.simulation.standing import standings
from game.cards import Event, Kind, View

RAISES = (Kind.BET, Kind.RAISE)
# A bet of more than every usual size gives a strong hand away, so it is kept for opponents who
# have proved at least this likely to call it anyway.
CALLS_ANYTHING = 0.55


class Facing(IntEnum):
    NOTHING = auto()
    FORCED_BET = auto()  # the big blind or the bring-in
    BET = auto()
    RAISE = auto()  # after choosing to put chips into this round


class Spot(NamedTuple):
    first_round: bool
    facing: Facing


class Rates(NamedTuple):
    folds: float
    raises: float


# A stranger is taken for an ordinary player, and that guess counts as this many decisions.
_GUESS_WEIGHT = 3
_ORDINARY = {
    Spot(True, Facing.NOTHING): Rates(0, 0.2),
    Spot(True, Facing.FORCED_BET): Rates(0.5, 0.2),
    Spot(True, Facing.BET): Rates(0.55, 0.1),
    Spot(True, Facing.RAISE): Rates(0.2, 0.1),
    Spot(False, Facing.NOTHING): Rates(0, 0.35),
    Spot(False, Facing.BET): Rates(0.35, 0.12),
    Spot(False, Facing.RAISE): Rates(0.2, 0.12),
}
_ORDINARY_PRESSURE = 0.4  # a bet of half the pot
# People mind the size of a bet less than the odds say they should.
_SIZE_SENSITIVITY = 0.7

# The mean standing of the hands that a player bets. Betting blind gives 0.5, give or take luck.
_BLIND_STANDING, _SELECTIVE_STANDING = 0.54, 0.75
# As a first guess the latter counts as this many showdowns, or one bluff would overturn it.
_GUESSED_SHOWDOWNS = 6
# Everybody bluffs at times, or bets a draw.
_MOST_SELECTIVE = 0.88
_COMPARED_HANDS = 40


def pressure(bet: float, pot: float) -> float:
    """The size of a bet, on a scale where doubling it squares the chance of a call.

    The pot includes the bet. Calling with chance exp(-pressure) makes a bluff break even.
    """
    return -math.log(1 - bet / pot)


def raise_pressure(event: Event) -> float:
    return pressure(event.amount - event.to_call, event.pot + event.amount)


def spots(view: View) -> Iterator[tuple[Event, Spot]]:
    """Every decision of the hand so far, and the spot in which it was made."""
    street, raised, invested = 0, False, set[int]()
    for event in view.decisions():
        if event.street != street:
            street, raised, invested = event.street, False, set()
        yield event, spot_of(street, event.to_call > 0, raised, event.seat in invested)
        raised |= event.kind in RAISES
        if event.amount:
            invested.add(event.seat)


def spot_of(street: int, must_pay: bool, raised: bool, invested: bool) -> Spot:
    if not must_pay:
        return Spot(street == 0, Facing.NOTHING)
    if not raised:
        return Spot(street == 0, Facing.FORCED_BET)
    return Spot(street == 0, Facing.RAISE if invested else Facing.BET)


@dataclass
class _Counts:
    decisions: float
    folds: float
    raises: float
    pressure_faced: float  # summed over decisions
    pressure_made: float  # summed over raises


class Habits:
    def __init__(self) -> None:
        self._counts = {spot: _first_guess(rates) for spot, rates in _ORDINARY.items()}
        self._shown_bets = _GUESSED_SHOWDOWNS
        self._shown_standing = _GUESSED_SHOWDOWNS * _SELECTIVE_STANDING
        # How far this player's actions follow their cards: 0 for one who never looks.
        self.selectivity = _MOST_SELECTIVE

    def rates(self, spot: Spot, faced: float = 0) -> Rates:
        """The chances of a fold and of a raise, at their usual pressure or at the one `faced`."""
        counts = self._counts[spot]
        usual = stays = 1 - counts.folds / counts.decisions
        if faced:
            stays = self._at_size(usual, faced, counts.pressure_faced / counts.decisions)
        return Rates(1 - stays, counts.raises / counts.decisions * min(stays / usual, 1))

    def raise_rate(self, spot: Spot, faced: float, made: float) -> float:
        """The chance of a raise with this much pressure: an unusually large one is rarer."""
        counts = self._counts[spot]
        usual = counts.pressure_made / counts.raises
        return self._at_size(self.rates(spot, faced).raises, max(made, usual), usual)

    def count(self, event: Event, spot: Spot) -> None:
        if event.kind is Kind.FOLD and not event.to_call:
            return  # walking away
        counts = self._counts[spot]
        counts.decisions += 1
        counts.folds += event.kind is Kind.FOLD
        counts.pressure_faced += pressure(event.to_call, event.pot)
        if event.kind in RAISES:
            counts.raises += 1
            counts.pressure_made += raise_pressure(event)

    def see_cards(self, view: View, seat: int) -> None:
        """At a showdown, note how good the hand was when this seat last bet it."""
        bets = [e.street for e in view.decisions() if e.seat == seat and e.kind in RAISES]
        format = view.format
        if view.result is None or seat not in view.result.shown or not bets:
            return
        if any(street.draw for street in format.streets[bets[-1] + 1 :]):
            return  # the cards that were bet are gone
        shown = view.result.shown[seat]
        # Seeded by the cards, so that the same hands always teach the same.
        others = shuffles(np.random.default_rng(shown), _COMPARED_HANDS, view.board)
        hands = np.vstack([shown, others[:, : len(shown)]])
        self._shown_bets += 1
        self._shown_standing += float(standings(format, bets[-1], hands, view.board)[0])
        mean = self._shown_standing / self._shown_bets
        scaled = (mean - _BLIND_STANDING) / (_SELECTIVE_STANDING - _BLIND_STANDING)
        self.selectivity = min(max(scaled, 0), _MOST_SELECTIVE)

    def _at_size(self, rate: float, size: float, usual_size: float) -> float:
        minds_size = self.selectivity / _MOST_SELECTIVE
        return math.pow(rate, (size / usual_size) ** (_SIZE_SENSITIVITY * minds_size))


def _first_guess(rates: Rates) -> _Counts:
    decisions, raises = _GUESS_WEIGHT, _GUESS_WEIGHT * rates.raises
    faced, made = decisions * _ORDINARY_PRESSURE, raises * _ORDINARY_PRESSURE
    return _Counts(decisions, decisions * rates.folds, raises, faced, made)
