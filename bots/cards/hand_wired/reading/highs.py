"""Reading a high hand from any five of up to seven cards: its category and its draws."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bots.cards.hand_wired.reading.counting import ACE, PLURALS, RANKS, STRAIGHTS, Counts
from bots.cards.hand_wired.wiring import Sum, Wiring, total, weighted
from game.cards import Category
from game.cards.deck import RANK_NAMES, SUIT_NAMES

CATEGORY_UNITS = {kind: f"category: {kind.name.lower().replace('_', ' ')}" for kind in Category}


@dataclass(frozen=True)
class Reading:
    categories: Mapping[Category, Sum]  # conditions, of which exactly one holds
    straights: Sequence[Sum]  # conditions, in the order of STRAIGHTS
    straight_flushes: Sequence[Sum]  # the same
    flushes: Sequence[Sum]  # conditions, by suit
    flush_draws: Sequence[Sum]
    straight_outs: Sum  # how many ranks would complete a straight

    def below(self, category: Category) -> Sum:
        return total(unit for kind, unit in self.categories.items() if kind < category)


def read_hand(net: Wiring, hand: Counts) -> Reading:
    straights = [
        net.all_of(f"{name} straight", *(hand.has[rank] for rank in ranks))
        for name, ranks in STRAIGHTS.items()
    ]
    straight_flushes = [
        total(
            net.unit(f"{name} straight in {suit_name}", hand.suited_among(ranks, suit) - 4)
            for suit, suit_name in enumerate(SUIT_NAMES)
        )
        for name, ranks in STRAIGHTS.items()
    ]
    suits = list(zip(SUIT_NAMES, hand.suits, strict=True))
    flushes = [net.at_least(f"flush in {name}", count, 5) for name, count in suits]
    fours = [net.at_least(f"four {name} to a flush", count, 4) for name, count in suits]
    two_pairs = net.at_least("two ranks are paired", total(hand.pairs), 2)
    trips = net.any_of("three of a rank", hand.trips)
    categories = name_category(
        net,
        {
            Category.STRAIGHT_FLUSH: net.any_of("a straight in one suit", straight_flushes),
            Category.QUADS: total(hand.quads),
            Category.FULL_HOUSE: net.all_of("three of a rank and a pair", trips, two_pairs),
            Category.FLUSH: total(flushes),
            Category.STRAIGHT: net.any_of("five ranks in a row", straights),
            Category.TRIPS: trips,
            Category.TWO_PAIR: two_pairs,
            Category.PAIR: net.any_of("a rank is paired", hand.pairs),
        },
    )
    draws = [four - five for four, five in zip(fours, flushes, strict=True)]
    outs = count_straight_outs(net, hand, hand, dict.fromkeys(STRAIGHTS, ()))
    return Reading(categories, straights, straight_flushes, flushes, draws, outs)


def name_category(net: Wiring, holds: Mapping[Category, Sum]) -> dict[Category, Sum]:
    """From what the cards contain, best first, to the one category that they are."""
    holds = {**holds, Category.HIGH_CARD: total([1])}
    units = net.first_of({CATEGORY_UNITS[kind]: condition for kind, condition in holds.items()})
    return dict(zip(holds, units.values(), strict=True))


def count_straight_outs(
    net: Wiring, hand: Counts, landing: Counts, provided: Mapping[str, Sequence[Sum]]
) -> Sum:
    """The next card joins `landing`. Each straight may have further conditions to meet."""
    outs = []
    for rank in RANKS:
        ways = [
            net.all_of(
                f"{RANK_NAMES[rank]} would make the {name} straight",
                *(hand.has[other] for other in ranks if other != rank),
                1 - landing.has[rank],
                *provided[name],
                minor=True,
            )
            for name, ranks in STRAIGHTS.items()
            if rank in ranks
        ]
        outs.append(net.any_of(f"any {RANK_NAMES[rank]} makes a straight", ways))
    return total(outs)


def highest(
    net: Wiring, names: Sequence[str], by_rank: Sequence[Sum], unless: Sum | float = 0
) -> list[Sum]:
    """Conditions by rank, of which only the highest true one is kept."""
    return [
        net.unit(names[rank], by_rank[rank] - total(by_rank[rank + 1 :]) - unless) for rank in RANKS
    ]


def height(by_rank: Sequence[Sum]) -> Sum:
    """Which one of these conditions holds: 0 for a two, up to 1 for an ace."""
    return weighted(by_rank, (rank / ACE for rank in RANKS))


def leading_ranks(net: Wiring, counts: Counts) -> tuple[list[Sum], list[Sum], list[Sum]]:
    """The rank that leads these cards, as a high card, a pair or trips. One unit fires in all."""
    place, pairs, trips = counts.place, counts.pairs, counts.trips
    return (
        highest(net, [f"{place}: {name} high" for name in RANK_NAMES], counts.has, total(pairs)),
        highest(net, [f"{place}: best pair is {name}" for name in PLURALS], pairs, total(trips)),
        highest(net, [f"{place}: best trips are {name}" for name in PLURALS], trips),
    )
