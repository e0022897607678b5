"""Which card of the deck goes where."""

from collections import deque
from collections.abc import Sequence
from hashlib import blake2b

from game.cards.deck import DECK, Card, Cards
from game.cards.formats import Format


class Dealer:
    """The deck lists all of seat 0's cards, then seat 1's and so on, the board, and the draws.

    So a seat's cards do not depend on who folded, which is what lets luck cancel in a duplicate
    match. No card is burned.
    """

    def __init__(self, format: Format, seats: int, deck: Sequence[Card]) -> None:
        if tuple(sorted(deck)) != DECK:
            raise ValueError("A deck holds each of the cards 0 to 51 once.")
        self._order = bytes(list(deck))
        size = format.hole_size
        self._piles = [deque(self._order[seat * size : (seat + 1) * size]) for seat in range(seats)]
        self._stub = deque(self._order[seats * size :])
        self._discards: dict[int, Cards] = {}

    def hole(self, seat: int, count: int) -> Cards:
        if seat in self._discards:
            return tuple(self._replacement(seat) for _ in range(count))
        return tuple(self._piles[seat].popleft() for _ in range(count))

    def board(self, count: int) -> Cards:
        return tuple(self._stub.popleft() for _ in range(count))

    def take_back(self, seat: int, cards: Cards) -> None:
        self._discards[seat] = cards

    def _replacement(self, seat: int) -> Card:
        """The next card, or when the deck has run out, one of the others' shuffled discards."""
        if self._stub:
            return self._stub.popleft()
        muck = [
            (card, owner)
            for owner, cards in self._discards.items()
            for card in cards
            if owner != seat
        ]
        card, owner = min(muck, key=lambda entry: self._reshuffled_place(entry[0]))
        self._discards[owner] = tuple(other for other in self._discards[owner] if other != card)
        return card

    def _reshuffled_place(self, card: Card) -> bytes:
        # A hash of the deck: the same on every replay, and no player can foresee it.
        return blake2b(self._order + bytes([card])).digest()
