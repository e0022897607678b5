"""Eight-or-better lows: which five ranks make one, and what it is worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.reading.counting import ACE_LOW_ORDER, Counts
from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards.deck import RANK_NAMES

LOW_RANKS = ACE_LOW_ORDER[:8]
MADE_LOW = "an eight-or-better low"
LOW_IS_POSSIBLE = "an opponent can end with a low"
LOW_CARD_UNITS = {rank: f"low card: {RANK_NAMES[rank]}" for rank in LOW_RANKS}

# Shares of the low half against one opponent, who often has no low at all.
OMAHA_NUT_LOW = 0.93  # short of 1, because the same low is often held twice
OMAHA_COST_OF_A_BETTER_CARD = 0.08
STUD_EIGHT_LOW = 0.78
STUD_GAIN_BY_RANK = 0.07  # for a seven-low, again for a six-low, and again for a five-low


@dataclass(frozen=True)
class Low:
    filled: Sequence[Sum]  # by place in LOW_RANKS: how many of the five cards are found up to it
    short_by: Mapping[int, Sum]  # conditions, for 0, 1 and 2 cards


@dataclass(frozen=True)
class LowAppraisal:
    reading: Low
    share: Sum  # of the low half, against one opponent
    splits: Sum  # the condition that someone will probably have a low
    may_split: Sum  # the condition that an opponent can have one


def read_low(net: Wiring, hand: Counts, omaha: tuple[Counts, Counts] | None = None) -> Low:
    """Taking each rank that fits, from the ace up, gives the best low. `omaha` is (own, board)."""
    filled = []
    for place, rank in enumerate(LOW_RANKS):
        ranks, name = LOW_RANKS[: place + 1], f"ranks up to the {RANK_NAMES[rank]}"
        room = total([5])
        if omaha:
            room = total(
                net.capped(f"{part.place}: {name}", part.among(ranks), most, minor=True)
                for part, most in zip(omaha, (2, 3), strict=True)
            )
        filled.append(net.capped(name, hand.among(ranks), room, minor=True))
    found = total(
        net.unit(LOW_CARD_UNITS[rank], after - before)
        for rank, (before, after) in zip(LOW_RANKS, pairwise([total(()), *filled]), strict=True)
    )
    five = net.unit(MADE_LOW, found - 4)
    if omaha:
        # The board cannot make up for a second low card missing from the hand.
        can_finish = net.at_least("holds two low ranks", omaha[0].among(LOW_RANKS), 2)
        found = net.when("cards to a low that can be finished", found, can_finish, minor=True)
    four = net.at_least("four cards to a low", found, 4)
    three = net.at_least("three cards to a low", found, 3)
    return Low(filled, {0: five, 1: four - five, 2: three - four})


def appraise_omaha(net: Wiring, low: Low, hand: Counts, board: Counts, due: Sum) -> LowAppraisal:
    """The board is everyone's, so what counts is how many better cards an opponent could hold."""
    splits = net.at_least("the board allows a low", board.among(LOW_RANKS), 3)
    may_split = net.at_least(LOW_IS_POSSIBLE, board.among(LOW_RANKS) + due, 3)
    better_cards = []
    for place, rank in enumerate(LOW_RANKS[:-1]):
        lower, name = LOW_RANKS[:place], RANK_NAMES[rank]
        held = hand.among(lower) - board.among(lower)
        settled = net.at_least(f"holds two live cards under the {name}", held, 2, minor=True)
        complete = net.unit(f"a low under the {name}", low.filled[place] - 4, minor=True)
        lacks = 1 - hand.has[rank] - settled - complete
        better_cards.append(net.unit(f"the {name} would make a better low", lacks))
    share = OMAHA_NUT_LOW - OMAHA_COST_OF_A_BETTER_CARD * total(better_cards)
    return LowAppraisal(low, share, splits, may_split)


def appraise_stud(net: Wiring, low: Low, inputs: Inputs, boards: Sequence[Counts]) -> LowAppraisal:
    # A low is likely if this hand has one, or an opponent shows most of one.
    shown = [net.at_least(f"{up.place}: three low cards", up.among(LOW_RANKS), 3) for up in boards]
    splits = net.any_of("someone probably has a low", [low.short_by[0], *shown])

    # It is possible if an opponent's low up cards and unseen cards come to five.
    ways = []
    for opponent, up in zip(inputs.opponents, boards, strict=True):
        unseen = inputs.format.hole_size * opponent.present - total(up.suits)
        name = f"{up.place}: room for a low"
        ways.append(net.unit(name, up.among(LOW_RANKS) + unseen - 4, minor=True))
    may_split = net.any_of(LOW_IS_POSSIBLE, ways)

    # A made low is as good as its top card. A draw is counted as an eight-low.
    tops = [
        net.unit(f"{RANK_NAMES[rank]}-low or better", filled - 4)
        for rank, filled in zip(LOW_RANKS[4:-1], low.filled[4:-1], strict=True)
    ]
    return LowAppraisal(low, STUD_EIGHT_LOW + STUD_GAIN_BY_RANK * total(tops), splits, may_split)
