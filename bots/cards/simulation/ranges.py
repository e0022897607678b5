"""What each opponent may hold, given what they have done in this hand."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from bots.cards.drawing import usually_kept
from bots.cards.simulation.deals import DEALS, UNKNOWN, draw_is_ahead, faces, fill, shuffles
from bots.cards.simulation.habits import RAISES, Habits, Spot, pressure, raise_pressure, spots
from bots.cards.simulation.standing import standings
from game.cards import Event, Kind, View
from game.cards.evaluator import CardArray, Floats

# Candidate hands for an opponent. In stud they hide fewer cards, and each seat needs its own.
_CANDIDATES, _STUD_CANDIDATES = 384, 128
# Nobody's line between two actions is sharp: it is blurred over this much of their range.
_BLUR = 0.2
# A call says nothing about someone who folds or raises less often than this.
_RARE = 0.1
# The chance that a hand good enough to raise only checks or calls.
_SLOW_PLAY = 0.3
# The weight left to a hand from which the usual rule would draw another number of cards.
_ODD_DRAW = 0.02


class Holdings(NamedTuple):
    cards: CardArray  # [deal][opponent][card]
    resolve: Floats  # [opponent][deal]: the lowest fold to a bet, and the highest raise it


def guess_holdings(rng: np.random.Generator, view: View, habits: Mapping[int, Habits]) -> Holdings:
    """Draw each opponent's cards from their range, for every deal.

    Opponents are drawn apart, so two of them may be given the same card. That costs little
    accuracy, where weighting whole deals would leave only a handful that fit everybody.
    """
    candidates = _Candidates(rng, view)
    history = list(spots(view))
    samples = []
    for seat in view.opponents:
        their = _Range(candidates, seat, habits[seat])
        for street in range(view.street + 1):
            if view.format.streets[street].draw:
                their.draw()
            for event, spot in history:
                if event.seat == seat and event.street == street:
                    their.narrow(event, spot)
        samples.append(their.sample())
    cards, resolve = zip(*samples, strict=True)
    return Holdings(np.stack(cards, axis=1), np.stack(resolve))


class _Candidates:
    """Random hands for each seat, and their standings among all the hands at the table."""

    def __init__(self, rng: np.random.Generator, view: View) -> None:
        self.rng, self.view = rng, view
        # Seats differ only by their up cards. Ours count too: they are what the others fear.
        showing = {seat: tuple(faces(view, seat)) for seat in (*view.opponents, view.seat)}
        layouts = list(dict.fromkeys(showing.values()))
        self._layout = {seat: layouts.index(layout) for seat, layout in showing.items()}
        count = _STUD_CANDIDATES if view.format.stud else _CANDIDATES
        self._hands = np.array(layouts)[:, np.newaxis].repeat(count, axis=1)
        hidden = np.flatnonzero(self._hands[0, 0] == UNKNOWN)
        self._hands[..., hidden] = shuffles(rng, count, view.seen)[:, : len(hidden)]
        self._standings: dict[int, Floats] = {}

    def hands(self, seat: int) -> CardArray:
        return np.asarray(self._hands[self._layout[seat]])

    def standings(self, seat: int, street: int) -> Floats:
        if street not in self._standings:
            pooled = self._hands.reshape(-1, self._hands.shape[-1])
            ranked = standings(self.view.format, street, pooled, self.view.board)
            self._standings[street] = ranked.reshape(self._hands.shape[:2])
        return np.asarray(self._standings[street][self._layout[seat]])


class _Range:
    """One opponent's candidate hands, weighted by Bayes' rule after each of their actions."""

    def __init__(self, candidates: _Candidates, seat: int, habits: Habits) -> None:
        self._rng, self._view, self._candidates = candidates.rng, candidates.view, candidates
        self._seat, self._habits = seat, habits
        self._hands = candidates.hands(seat)
        self._weights = np.ones(len(self._hands))
        self._after_draw: Floats | None = None  # the standings of the new hands

    def narrow(self, event: Event, spot: Spot) -> None:
        """Someone who raises a fifth of the time in this spot holds the best fifth of their range.

        That is, as far as they are selective. The rest of the time the action says nothing.
        """
        habits, faced = self._habits, pressure(event.to_call, event.pot)
        folds, raises = habits.rates(spot, faced)
        if habits.selectivity == 0 or (event.kind not in RAISES and folds + raises < _RARE):
            return
        resolve = self._resolve(event.street)
        if event.kind in RAISES:
            fits = _top(resolve, habits.raise_rate(spot, faced, raise_pressure(event)))
        else:
            fits = _top(resolve, 1 - folds) - (1 - _SLOW_PLAY) * _top(resolve, raises)
        self._update(fits)

    def draw(self) -> None:
        """Favor the hands that would draw as many cards as this seat did, then draw to them."""
        if self._habits.selectivity == 0:
            return  # a random hand is still one after a random draw
        view, seat = self._view, self._seat
        count = next(len(e.cards) for e in view.events if e.kind is Kind.DISCARD and e.seat == seat)
        kept = usually_kept(self._hands)
        self._update(np.where((~kept).sum(axis=1) == count, 1, _ODD_DRAW))
        # Unwanted cards go first, and the lowest of them.
        order = np.lexsort((self._hands, kept))
        hands = np.take_along_axis(self._hands, order, axis=1)[self._pick(len(order))]
        hands[:, :count] = UNKNOWN
        self._hands, self._weights = fill(self._rng, hands, view.seen), np.ones(len(hands))
        self._after_draw = standings(view.format, view.street, self._hands, view.board)

    def sample(self) -> Holdings:
        """One opponent's part of the holdings, without the opponent axis."""
        picks = self._pick(DEALS)
        cards, resolve = self._hands[picks], self._rng.random(DEALS)
        looks = self._rng.random(DEALS) < self._habits.selectivity
        if looks.any():
            resolve[looks] = self._resolve(self._view.street)[picks[looks]]
            if draw_is_ahead(self._view):
                cards[looks[:, np.newaxis] & ~usually_kept(cards)] = UNKNOWN
        return Holdings(cards, resolve)

    def _resolve(self, street: int) -> Floats:
        """How keen each hand is, from 0 to 1: half its place in the range, half its standing.

        By its place alone, the worst of a strong range would fold as readily as trash.
        """
        standing = self._after_draw
        if standing is None:
            standing = self._candidates.standings(self._seat, street)
        order = standing.argsort()
        weights = self._weights[order]
        place = np.empty_like(standing)
        place[order] = (weights.cumsum() - weights / 2) / weights.sum()
        return (place + standing) / 2

    def _update(self, fits: Floats) -> None:
        selectivity = self._habits.selectivity
        fitting = self._weights * fits
        self._weights *= (1 - selectivity) / self._weights.sum()
        if total := fitting.sum():
            self._weights += fitting * (selectivity / total)

    def _pick(self, count: int) -> CardArray:
        """Indices in proportion to the weights, evenly spaced for less noise, in random order."""
        totals = self._weights.cumsum()
        marks = (np.arange(count) + self._rng.random()) * (totals[-1] / count)
        return self._rng.permutation(totals[:-1].searchsorted(marks))


def _top(resolve: Floats, fraction: float) -> Floats:
    """How far each hand belongs to the keenest `fraction`."""
    return np.minimum(np.maximum(0.5 + (resolve - 1 + fraction) / _BLUR, 0), 1)
