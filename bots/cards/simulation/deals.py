"""Dealing the unseen cards many times at once."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from bots.cards.drawing import usual_discards
from game.cards import Card, View
from game.cards.deck import DECK
from game.cards.evaluator import CardArray

# Enough to know a share of the pot within about three points.
DEALS = 256
UNKNOWN = -1
# A card is sorted by a random number written above its own six bits.
_CARD_BITS = 6
_LAST = 1 << 24


class Deals(NamedTuple):
    holes: CardArray  # [deal][player][card]: our own hand, then those of `view.opponents`
    boards: CardArray  # [deal][card]


def shuffles(
    rng: np.random.Generator, count: int, seen: Collection[Card], held: CardArray | None = None
) -> CardArray:
    """[deck][card]: shuffled decks, with `seen` and each deck's row of `held` at the bottom."""
    # The extra column takes the writes for UNKNOWN.
    keys = rng.integers(_LAST, size=(count, len(DECK) + 1), dtype=np.int32)
    keys[:, list(seen)] = _LAST
    if held is not None:
        keys[np.arange(count)[:, np.newaxis], held] = _LAST
    keys = keys[:, :-1] << _CARD_BITS
    keys |= np.arange(len(DECK), dtype=np.int32)
    keys.sort()
    keys &= (1 << _CARD_BITS) - 1
    return keys.astype(np.intp)


def fill(rng: np.random.Generator, cards: CardArray, seen: Collection[Card]) -> CardArray:
    """[deal][card]: deal every UNKNOWN a card that is neither seen nor in its row."""
    decks = shuffles(rng, len(cards), seen, cards)
    missing = cards == UNKNOWN
    places = missing.cumsum(axis=1) - 1
    return np.where(missing, decks[np.arange(len(cards))[:, np.newaxis], places], cards)


def faces(view: View, seat: int) -> list[Card]:
    """A seat's cards as the table sees them."""
    return [UNKNOWN if card is None else card for card in view.seats[seat].cards]


def draw_is_ahead(view: View) -> bool:
    return any(street.draw for street in view.format.streets[view.street + 1 :])


def play_out(rng: np.random.Generator, view: View, opposing: CardArray) -> Deals:
    """Deal to the showdown, from what each opponent holds now: opposing [deal][opponent][card]."""
    count, opponents, held = opposing.shape
    format = view.format
    thrown = usual_discards(view.cards) if draw_is_ahead(view) else ()
    own = [card for card in view.cards if card not in thrown]

    holes = np.full((count, 1 + opponents, format.hole_size), UNKNOWN)
    holes[:, 0, : len(own)] = own
    holes[:, 1:, :held] = opposing
    boards = np.full((count, format.board_size), UNKNOWN)
    boards[:, : len(view.board)] = view.board

    cards = fill(rng, np.hstack([holes.reshape(count, -1), boards]), view.seen)
    return Deals(cards[:, : holes[0].size].reshape(holes.shape), cards[:, holes[0].size :])
