"""Stud and draw: what a hand is worth against ONE opponent, given the cards that they show."""

from collections.abc import Sequence
from math import exp, log

from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.reading.counting import ACE_LOW_ORDER, Counts
from bots.cards.hand_wired.reading.highs import Reading, height, leading_ranks
from bots.cards.hand_wired.wiring import Points, Sum, Wiring, total, weighted
from game.cards import Category
from game.cards.deck import RANK_NAMES, SUIT_NAMES

# A hand's *level* is its category plus up to this much for its rank: aces are 1.9, aces up 2.9.
RANK_SPAN = 0.9
# (lead in levels over the up cards, share). Three hidden cards leave an unpaired board with no
# pair about a quarter of the time, and with at most one pair about three quarters.
SEVEN_CARD_LEADS = (
    *((-1, 0.02), (-0.2, 0.08), (0.2, 0.25), (1.2, 0.73)),
    *((2.2, 0.89), (3.5, 0.95), (5, 0.99)),
)
# While cards are to come, the opponent has one hidden card fewer and a lead can be overtaken.
LEAD_FOR_A_CARD_TO_COME = 0.08
# One hidden card pairs a board a quarter of the time, and can do little else.
FIVE_CARD_LEADS = ((-0.5, 0.03), (-0.08, 0.12), (0.08, 0.55), (0.3, 0.7), (1.2, 0.94), (2, 0.99))
# (level, share) after the draw, when an opponent who stayed usually has a pair or better.
DRAW_LEVELS = ((0, 0.02), (0.9, 0.24), (1, 0.27), (1.9, 0.69), (2.9, 0.86), (3.9, 0.96), (6, 0.99))

# A razz hand scores a point for each of its five cards under each of the bars five to queen.
RAZZ_BARS = range(4, 12)
# A card under a bar adds nothing when it pairs, which is about three times in ten.
UNPAIRED = 0.7
# Players stay in with good hole cards, so the first two count as this many random ones.
RAZZ_HOLE_CARDS = 2.4
# (lead in points, share). Unseen cards spread a score by about five points.
RAZZ_LEADS = ((-12, 0.02), (-7, 0.08), (-3, 0.26), (0, 0.5), (3, 0.74), (7, 0.92), (12, 0.98))

_LOG_SHARES = (-4, -3, -2.2, -1.6, -1.2, -0.9, -0.6, -0.4, -0.2, 0)


def hand_level(net: Wiring, reading: Reading, hand: Counts) -> Sum:
    category = weighted(reading.categories.values(), reading.categories)
    rank = total(map(height, leading_ranks(net, hand)))
    return net.unit("level of the hand", category + RANK_SPAN * rank)


def draw_share(net: Wiring, level: Sum) -> Sum:
    return net.curve("level", level, DRAW_LEVELS)


def stud_share(net: Wiring, inputs: Inputs, level: Sum, boards: Sequence[Counts]) -> Sum:
    if inputs.format.hole_size == 5:
        points: Points = FIVE_CARD_LEADS
    else:
        points = SEVEN_CARD_LEADS
        level += LEAD_FOR_A_CARD_TO_COME * inputs.number_to_come()
    return _typical_share(net, inputs, [level - _shown_level(net, up) for up in boards], points)


def razz_share(net: Wiring, inputs: Inputs, hand: Counts, boards: Sequence[Counts]) -> Sum:
    to_come = inputs.number_to_come()
    # The last card is dealt face down: an opponent's stays unknown.
    unknown = RAZZ_HOLE_CARDS + to_come + inputs.streets[-1]
    score = _razz_score(net, hand, to_come, total([1]))
    leads = [
        score - _razz_score(net, up, unknown, opponent.present)
        for opponent, up in zip(inputs.opponents, boards, strict=True)
    ]
    return _typical_share(net, inputs, leads, RAZZ_LEADS)


def _shown_level(net: Wiring, up: Counts) -> Sum:
    high_cards, pairs, trips = leading_ranks(net, up)
    two_pair = net.unit(f"{up.place}: two pair", total(up.pairs) - 1)
    # Four of a suit become a flush about half the time: a level's worth of danger.
    four_suited = total(
        net.unit(f"{up.place}: four {name}", count - 3)
        for name, count in zip(SUIT_NAMES, up.suits, strict=True)
    )
    category = total(pairs) + two_pair + Category.TRIPS * total(trips) + four_suited
    rank = height(high_cards) + height(pairs) + height(trips)
    return net.unit(f"{up.place}: level", category + RANK_SPAN * rank)


def _razz_score(net: Wiring, known: Counts, unknown_cards: Sum, present: Sum) -> Sum:
    points = []
    for bar in RAZZ_BARS:
        ranks = ACE_LOW_ORDER[: bar + 1]
        expected = known.among(ranks) + UNPAIRED * len(ranks) / len(ACE_LOW_ORDER) * unknown_cards
        name = f"{known.place}: expected ranks up to the {RANK_NAMES[ranks[-1]]}"
        points.append(net.capped(name, expected - 5 * (1 - present), 5, minor=True))
    return net.unit(f"{known.place}: razz score", total(points))


def _typical_share(net: Wiring, inputs: Inputs, leads: Sequence[Sum], points: Points) -> Sum:
    """The geometric mean of the shares against each opponent: its n-th power is their product."""
    logarithms = [(lead, -log(share)) for lead, share in points]
    danger = total(
        net.when(
            f"danger from {opponent.name}",
            net.curve(f"lead over {opponent.name}", lead, logarithms),
            opponent.present,
        )
        for opponent, lead in zip(inputs.opponents, leads, strict=True)
    )
    mean = total(
        net.when(f"mean danger from {n}", danger * (1 / n), so_many, minor=True)
        for n, so_many in inputs.against_exactly().items()
    )
    return net.curve("log share", -1 * mean, [(x, exp(x)) for x in _LOG_SHARES])
