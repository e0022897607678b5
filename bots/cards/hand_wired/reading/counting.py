"""The first layer: how many cards of each rank and suit lie in one place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards.deck import RANK_NAMES, SUIT_NAMES

RANKS = range(len(RANK_NAMES))
SUITS = range(len(SUIT_NAMES))
ACE = RANKS[-1]
PLURALS = tuple("sixes" if name == "six" else f"{name}s" for name in RANK_NAMES)
ACE_LOW_ORDER = (ACE, *RANKS[:-1])
# The ranks of each straight, from the lowest straight up, by name.
STRAIGHTS = {
    f"{RANK_NAMES[top]}-high": (*ACE_LOW_ORDER, ACE)[top - 3 : top + 2] for top in RANKS[3:]
}


@dataclass(frozen=True)
class Counts:
    place: str
    cards: Sequence[Sum]  # conditions, by card
    suits: Sequence[Sum]  # how many, by suit
    has: Sequence[Sum]  # conditions, by rank: at least one,
    pairs: Sequence[Sum]  # at least two,
    trips: Sequence[Sum]  # at least three,
    quads: Sequence[Sum]  # and all four

    def card(self, rank: int, suit: int) -> Sum:
        return self.cards[rank * len(SUITS) + suit]

    def count(self, rank: int) -> Sum:
        return total(self.card(rank, suit) for suit in SUITS)

    def among(self, ranks: Iterable[int]) -> Sum:
        """How many of these ranks are here."""
        return total(self.has[rank] for rank in ranks)

    def suited_among(self, ranks: Iterable[int], suit: int) -> Sum:
        return total(self.card(rank, suit) for rank in ranks)


def count_cards(net: Wiring, place: str, cards: Sequence[Sum], *, minor: bool = False) -> Counts:
    by_rank = []
    for rank in RANKS:
        count = total(cards[rank * len(SUITS) + suit] for suit in SUITS)
        names = [RANK_NAMES[rank], *(f"{n} {PLURALS[rank]}" for n in ("two", "three", "four"))]
        ramps = [
            net.unit(f"{place}: {name}", count - fewer, minor=minor and not fewer)
            for fewer, name in enumerate(names)
        ]
        # A ramp less the next one is a step: exactly 1 from that count upwards.
        by_rank.append([ramp - higher for ramp, higher in pairwise([*ramps, total(())])])
    suits = [
        net.unit(f"{place}: {name}", total(cards[suit :: len(SUITS)]), minor=minor)
        for suit, name in enumerate(SUIT_NAMES)
    ]
    return Counts(place, cards, suits, *zip(*by_rank, strict=True))
