"""A starting hand's rating: roughly its share against one opponent, with credit for draws."""

from bots.cards.hand_wired.betting.opening import Bars
from bots.cards.hand_wired.reading.counting import ACE, RANKS, STRAIGHTS, Counts
from bots.cards.hand_wired.reading.highs import Reading, height
from bots.cards.hand_wired.reading.lows import LOW_RANKS, Low
from bots.cards.hand_wired.wiring import Sum, Wiring, total, weighted
from game.cards import Category
from game.cards.deck import RANK_NAMES, SUIT_NAMES

# About king-four, ace-nine, and aces.
HOLDEM_BARS = Bars(late=0.53, early=0.6, best=0.85)
# A suit and middling cards, a high pair or two suits, and about the best two pairs.
OMAHA_BARS = Bars(late=0.52, early=0.575, best=0.69)
# A card above the others' up cards, a pair, and trips (in five-card stud, aces).
STUD_BARS = Bars(late=0.47, early=0.68, best=0.88)
# Three low cards now count as well.
STUD_HI_LO_BARS = Bars(late=0.54, early=0.76, best=0.92)
# Just ahead of the others, three good cards, and the best three.
RAZZ_BARS = Bars(late=0.55, early=0.8, best=0.88)
# A pair of fours, a pair of queens, and a flush.
DRAW_BARS = Bars(late=0.35, early=0.6, best=0.98)

# For the low half of Omaha hi-lo, what holding an ace, two, three, four or five adds.
WHEEL_CARDS = (0.07, 0.05, 0.035, 0.02, 0.01)


def holdem_start(net: Wiring, own: Counts) -> Sum:
    """From 0.33 for three-two to 0.64 for ace-king, and from 0.52 for twos to 0.86 for aces."""
    top = total(
        net.any_of(f"starts with: {RANK_NAMES[rank]} or better", own.has[rank:], minor=True)
        for rank in RANKS[1:]
    ) * (1 / ACE)
    pair = total(own.pairs)
    second = height(own.has) + height(own.pairs) - top
    suited, connected = _suited(net, own, 2), _connected(net, own, 2)
    return 0.30 + 0.21 * top + 0.13 * second + 0.22 * pair + 0.03 * suited + 0.006 * connected


def omaha_start(net: Wiring, own: Counts, hi_lo: bool) -> Sum:
    """Equities run close in Omaha. High cards, pairs, suits and runs each add a little."""
    high = (
        0.04 * height(own.has)
        + 0.03 * total(own.pairs)
        + 0.13 * height(own.pairs)
        - 0.12 * total(own.trips)  # the third card cannot play, and takes an out with it
        + 0.025 * _suited(net, own, 2)
        + 0.008 * _connected(net, own, 3)
    )
    if not hi_lo:
        return 0.38 + high
    return 0.38 + 0.6 * high + weighted((own.has[rank] for rank in LOW_RANKS[:5]), WHEEL_CARDS)


def stud_start(net: Wiring, share: Sum, hand: Counts, low: Low | None) -> Sum:
    """Three cards to a flush, a straight or a low play about as well as a small pair."""
    draws = 0.22 * _suited(net, hand, 3) + 0.05 * _connected(net, hand, 3)
    if low is None:
        return share + draws
    return share + draws + 0.3 * low.short_by[2]


def draw_start(net: Wiring, share: Sum, reading: Reading) -> Sum:
    """Four cards to a flush or to an open straight play about as well as a small pair."""
    draws = 0.2 * total(reading.flush_draws) + 0.08 * reading.straight_outs
    return share + net.when("a draw to start with", draws, reading.categories[Category.HIGH_CARD])


def _suited(net: Wiring, counts: Counts, cards: int) -> Sum:
    return total(
        net.at_least(f"starts suited in {name}", count, cards)
        for name, count in zip(SUIT_NAMES, counts.suits, strict=True)
    )


def _connected(net: Wiring, counts: Counts, cards: int) -> Sum:
    """How many straights this many of the cards belong to."""
    return total(
        net.at_least(f"starts towards the {name} straight", counts.among(ranks), cards, minor=True)
        for name, ranks in STRAIGHTS.items()
    )
