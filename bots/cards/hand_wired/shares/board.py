"""Hold'em and Omaha: what a hand is worth against ONE opponent, given the board.

The curve discounts for the other players. A value written here for a whole table would be
discounted twice.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bots.cards.hand_wired.reading.counting import PLURALS, RANKS, STRAIGHTS, Counts
from bots.cards.hand_wired.reading.highs import Reading, height, highest
from bots.cards.hand_wired.shares.nuts import nuts_with_board
from bots.cards.hand_wired.shares.shared_hands import better_kickers
from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards import Category
from game.cards.deck import RANK_NAMES, SUIT_NAMES


class Worth(NamedTuple):
    """An Omaha opponent has six pairs of cards to choose from, so the same hand is worth less."""

    holdem: float
    omaha: float


# Against an opponent who has stayed in, and so holds a little more than random cards.
HOLDINGS = {
    "straight flush": Worth(1, 1),
    "the board's quads": Worth(0.93, 0),
    "quads": Worth(0.995, 0.99),
    "full house with the board's trips": Worth(0.85, 0.80),
    "full house": Worth(0.97, 0.94),
    "flush": Worth(0.98, 0.98),
    "straight": Worth(0.96, 0.94),
    "set": Worth(0.95, 0.90),
    "trips": Worth(0.93, 0.88),
    "two pair": Worth(0.89, 0.76),
    "overpair": Worth(0.73, 0.50),
    "top pair": Worth(0.72, 0.48),
    "second pair": Worth(0.64, 0.40),
    "low pair": Worth(0.53, 0.30),
    "nothing": Worth(0.18, 0.12),
}
# Each is scaled from none of it with a two to all of it with an ace.
TOP_PAIR_RANK = 0.08
KICKER = 0.04
HIGH_CARD = Worth(0.24, 0.08)
# Each card after the flop is one more chance for an opponent to pass a hand below top pair.
OVERTAKEN = Worth(0.05, 0.04)
FLOP = 3
# About the chance that one opponent holds what the board allows, or one such card.
THREATS = {
    "the board allows a flush": Worth(0.04, 0.17),
    "the board has four of a suit": Worth(0.22, 0),
    "the board allows a better straight": Worth(0.02, 0.09),
    "the board has four to a better straight": Worth(0.13, 0),
    "the board allows a full house": Worth(0.03, 0.10),
    "better flush cards": Worth(0.008, 0.03),
    "better flush cards, with four on the board": Worth(0.045, 0),
    "better kickers, with quads on the board": Worth(0.13, 0),
}


class Pairs(NamedTuple):
    """The best pair that is not the board's alone, and how it stands among the board's ranks."""

    best: Sum
    over: list[Sum]  # conditions, by rank: a pocket pair above the whole board,
    top: list[Sum]  # and one card that pairs the board's highest
    second: Sum


def board_share(
    net: Wiring, reading: Reading, own: Counts, board: Counts, omaha: bool
) -> tuple[Sum, Sum, Sum]:
    """The share, how many flush cards are better, and the condition of holding the nuts."""

    def worth(value: Worth) -> float:
        return value.omaha if omaha else value.holdem

    no_board = net.unit("no board yet", 1 - total(board.suits), minor=True)
    pairs = _own_pairs(net, own, board, no_board, omaha)
    holdings = _holdings(net, reading, own, board, pairs, no_board)
    kicker = height(highest(net, [f"own best card: {name}" for name in RANK_NAMES], own.has))
    quality = TOP_PAIR_RANK * (height(pairs.over) + height(pairs.top)) + KICKER * kicker
    better_flush_cards = _better_flush_cards(net, reading, own, board, omaha)
    kickers = total(()) if omaha else better_kickers(net, own, board)
    threats = _threats(net, reading, board, better_flush_cards, kickers)
    later_cards = total(board.suits) - FLOP
    is_weak = holdings["second pair"] + holdings["low pair"] + holdings["nothing"]
    share = (
        total(worth(value) * holdings[name] for name, value in HOLDINGS.items())
        + net.when(
            "the pair's rank and kicker", quality, holdings["overpair"] + holdings["top pair"]
        )
        + net.when("high card's rank", worth(HIGH_CARD) * kicker, holdings["nothing"])
        - worth(OVERTAKEN)
        * net.when("cards since the flop, with a weak hand", later_cards, is_weak)
        - total(worth(value) * threats[name] for name, value in THREATS.items())
    )
    nuts = nuts_with_board(net, reading, own, board, total(threats.values()) + no_board, omaha)
    return share, better_flush_cards, nuts


def _own_pairs(net: Wiring, own: Counts, board: Counts, no_board: Sum, omaha: bool) -> Pairs:
    pairs = [
        net.capped(
            f"own pair of {PLURALS[rank]}",
            own.has[rank] + own.pairs[rank] + board.has[rank] - 1,
            1,
            minor=True,
        )
        for rank in RANKS
    ]
    if not omaha:  # Five cards have no room for a third pair.
        for rank, name in enumerate(PLURALS):
            higher = total(board.pairs[rank + 1 :])
            is_third = net.unit(f"board: two pairs above {name}", higher - 1, minor=True)
            pairs[rank] = net.unit(f"own {name} play", pairs[rank] - is_third, minor=True)
    best = highest(net, [f"best own pair: {name}" for name in PLURALS], pairs, no_board)
    over, top, second = [], [], []
    for rank, name in enumerate(PLURALS):
        above = board.among(RANKS[rank + 1 :])
        over.append(net.unit(f"overpair of {name}", best[rank] - above - board.has[rank]))
        not_single = own.pairs[rank] + board.pairs[rank]
        top.append(net.unit(f"top pair of {name}", best[rank] - above - not_single))
        name = f"{name} are second pair or better"
        second.append(net.capped(name, 2 * best[rank] - above, 1))
    return Pairs(total(best), over, top, total(second))


def _holdings(
    net: Wiring, reading: Reading, own: Counts, board: Counts, pairs: Pairs, no_board: Sum
) -> dict[str, Sum]:
    """Unlike a category, a holding gives no credit for pairs that everyone shares."""
    kinds = reading.categories
    sets = [net.all_of(f"set of {PLURALS[r]}", own.pairs[r], board.has[r]) for r in RANKS]
    trips = [net.all_of(f"trip {PLURALS[r]}", own.has[r], board.pairs[r]) for r in RANKS]
    # Under a pair on the board, a second own pair does not play.
    matches = [
        net.unit(
            f"matches the board's {RANK_NAMES[r]}",
            own.has[r] + board.has[r] - 1 - total(board.pairs[r + 1 :]),
        )
        for r in RANKS
    ]
    shared_trips = net.all_of("shared trips", kinds[Category.FULL_HOUSE], total(board.trips))
    conditions = {
        "starting cards": no_board,
        "straight flush": kinds[Category.STRAIGHT_FLUSH],
        "the board's quads": net.all_of("shared quads", kinds[Category.QUADS], total(board.quads)),
        "quads": kinds[Category.QUADS],
        "full house with the board's trips": shared_trips,
        "full house": kinds[Category.FULL_HOUSE],
        "flush": kinds[Category.FLUSH],
        "straight": kinds[Category.STRAIGHT],
        "set": net.any_of("a set", sets, minor=True),
        "trips": net.any_of("trips with an own card", trips, minor=True),
        "two pair": net.at_least("two own cards are paired", total(matches), 2),
        "overpair": total(pairs.over),
        "top pair": total(pairs.top),
        "second pair": pairs.second,
        "low pair": pairs.best,
        "nothing": total([1]),
    }
    return net.first_of(conditions, prefix="holding: ")


def _better_flush_cards(
    net: Wiring, reading: Reading, own: Counts, board: Counts, omaha: bool
) -> Sum:
    """How many unseen cards beat the best own card of a flush, made or else drawn to."""
    cards = []
    for suit, name in enumerate(SUIT_NAMES):
        draw = reading.flush_draws[suit] - total(reading.flushes)
        in_play = reading.flushes[suit] + net.unit(f"draws to {name}", draw, minor=True)
        for rank in RANKS:
            card = f"the {RANK_NAMES[rank]} of {name}"
            is_out = in_play - own.suited_among(RANKS[rank:], suit) - board.card(rank, suit)
            if not omaha:
                above = board.suited_among(RANKS[rank + 1 :], suit)
                is_out -= net.unit(f"{card} is under the board's flush", above - 4, minor=True)
            cards.append(net.unit(f"{card} is out", is_out))
    return total(cards)


def _threats(
    net: Wiring, reading: Reading, board: Counts, flush_cards: Sum, kickers: Sum
) -> Mapping[str, Sum]:
    def suited(cards: int) -> Sum:
        return total(
            net.at_least(f"board: {cards} {name} or more", count, cards, minor=True)
            for name, count in zip(SUIT_NAMES, board.suits, strict=True)
        )

    def in_a_row(cards: int) -> Sum:
        windows = [
            net.unit(
                f"board: {cards} of an unmatched {name} straight",
                board.among(ranks) - (cards - 1) - len(ranks) * total(reading.straights[place:]),
                minor=True,
            )
            for place, (name, ranks) in enumerate(STRAIGHTS.items())
        ]
        return net.any_of(f"board: {cards} of an unmatched straight", windows, minor=True)

    no_flush, flush = reading.below(Category.FLUSH), reading.categories[Category.FLUSH]
    four_suited, one = suited(4), total([1])
    paired = net.any_of("board: paired", board.pairs, minor=True)
    amounts_and_conditions = {
        "the board allows a flush": (one, suited(3), no_flush),
        "the board has four of a suit": (one, four_suited, no_flush),
        "the board allows a better straight": (one, in_a_row(3), no_flush),
        "the board has four to a better straight": (one, in_a_row(4), no_flush),
        "the board allows a full house": (one, paired, reading.below(Category.FULL_HOUSE)),
        "better flush cards": (flush_cards, flush),
        "better flush cards, with four on the board": (flush_cards, flush, four_suited),
        "better kickers, with quads on the board": (kickers,),
    }
    return {name: net.when(name, *wiring) for name, wiring in amounts_and_conditions.items()}
