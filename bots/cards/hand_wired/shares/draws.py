"""Outs. A draw that comes in beats the whole table, so it is added after the curve."""

from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.reading.highs import Reading
from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards import Category

# Outs are counted at less than their number, because some of them make a second-best hand.
FLUSH_OUTS = 8.5
OUTS_LOST_TO_A_BETTER_FLUSH_CARD = 0.6
OUTS_PER_STRAIGHT_RANK = 3
OUTS_TO_IMPROVE = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 3,
    Category.TRIPS: 5,
}
# By cards to come. One out is 1 card in 46; later cards count less, as seeing them costs more.
CHANCE_AN_OUT = {1: 0.022, 2: 0.035, 3: 0.045, 4: 0.05}


def drawing_chance(net: Wiring, inputs: Inputs, reading: Reading, better_flush_cards: Sum) -> Sum:
    flush_outs = FLUSH_OUTS * total(reading.flush_draws)
    flush_outs -= OUTS_LOST_TO_A_BETTER_FLUSH_CARD * better_flush_cards
    straight_outs = OUTS_PER_STRAIGHT_RANK * reading.straight_outs
    outs = (
        net.when("outs to a flush", flush_outs, reading.below(Category.FLUSH), minor=True)
        + net.when(
            "outs to a straight", straight_outs, reading.below(Category.STRAIGHT), minor=True
        )
        + total(count * reading.categories[kind] for kind, count in OUTS_TO_IMPROVE.items())
    )
    return total(
        net.when(f"chance to improve with {cards} to come", CHANCE_AN_OUT[cards] * outs, due)
        for cards, due in inputs.cards_to_come().items()
        if cards in CHANCE_AN_OUT
    )
