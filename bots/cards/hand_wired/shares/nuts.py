"""The nuts: a hand that no opponent can have beaten, as the cards lie now.

It is never claimed wrongly. It is missed in a few hands whose own cards block the better ones.
"""

from bots.cards.hand_wired.reading.counting import ACE_LOW_ORDER, PLURALS, RANKS, STRAIGHTS, Counts
from bots.cards.hand_wired.reading.highs import Reading
from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards import Category
from game.cards.deck import RANK_NAMES, SUIT_NAMES

NUTS = "the nuts"


def nuts_in_razz(net: Wiring, hand: Counts) -> Sum:
    return net.all_of(NUTS, *(hand.has[rank] for rank in ACE_LOW_ORDER[:5]))


def nuts_without_board(net: Wiring, reading: Reading) -> Sum:
    """With no shared cards to rule anything out, only a royal flush is sure."""
    return net.unit(NUTS, reading.straight_flushes[-1])


def nuts_with_board(
    net: Wiring, reading: Reading, own: Counts, board: Counts, threats: Sum, omaha: bool
) -> Sum:
    """`threats` counts the better hands that `board_share` has found. This looks for the rest."""
    better_hands = (
        threats
        + _better_straight_flushes(net, reading, own, board, omaha)
        + _better_quads(net, reading, own, board)
        + _better_sets_and_full_houses(net, reading, own, board)
    )
    return net.unit(NUTS, 1 - better_hands)


def _better_straight_flushes(
    net: Wiring, reading: Reading, own: Counts, board: Counts, omaha: bool
) -> Sum:
    ways = []
    for place, (name, ranks) in enumerate(STRAIGHTS.items()):
        matched = total(reading.straight_flushes[place:])
        for suit, suit_name in enumerate(SUIT_NAMES):
            run, shared = f"{name} straight in {suit_name}", board.suited_among(ranks, suit)
            blockers = own.suited_among(ranks, suit) + matched
            if omaha:  # where an opponent must hold two of the five
                blockers += net.unit(f"board: four of the {run}", shared - 3, minor=True)
            ways.append(net.unit(f"the board allows the {run}", shared - 2 - 3 * blockers))
    return total(ways)


def _better_quads(net: Wiring, reading: Reading, own: Counts, board: Counts) -> Sum:
    held = [
        net.unit(f"quad {PLURALS[rank]}", own.count(rank) + board.count(rank) - 3, minor=True)
        for rank in RANKS
    ]
    has_quads, has_more = (reading.categories[k] for k in (Category.QUADS, Category.STRAIGHT_FLUSH))
    ways = []
    for rank in RANKS:
        # Four of a rank in sight are not always a hand in Omaha, so the category must agree.
        name = f"quad {PLURALS[rank]} or better"
        matched = net.all_of(name, has_quads, total(held[rank:]), minor=True) + has_more
        possible = board.pairs[rank] - own.has[rank] - matched
        ways.append(net.unit(f"the board allows quad {PLURALS[rank]}", possible))
    return total(ways)


def _better_sets_and_full_houses(net: Wiring, reading: Reading, own: Counts, board: Counts) -> Sum:
    """The best of either is three of the board's top rank, and a full house adds its next one."""
    top_trips, gaps = [], []
    for rank in RANKS:
        above, name = board.among(RANKS[rank + 1 :]), RANK_NAMES[rank]
        three = own.count(rank) + board.count(rank) - 2
        top_trips.append(net.unit(f"three of the top {name}", three - 2 * above, minor=True))
        # This is 1 or 2 for the board's top two ranks, unless the hand holds one.
        missing = 2 * board.has[rank] - above - 2 * own.has[rank]
        gaps.append(net.unit(f"lacks the board's high {name}", missing, minor=True))
    lower_trips = net.unit("lacks three of the top rank", 1 - total(top_trips), minor=True)
    full_house = reading.categories[Category.FULL_HOUSE]
    better_set = net.all_of(
        "the board allows a better set", lower_trips, reading.below(Category.STRAIGHT)
    )
    return better_set + net.when(
        "the board allows a better full house", lower_trips + total(gaps), full_house
    )
