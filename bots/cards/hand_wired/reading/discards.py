"""Five-card draw: one output a card, which fires to throw it away."""

from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.reading.counting import PLURALS, RANKS, Counts
from bots.cards.hand_wired.reading.highs import Reading
from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards import Category
from game.cards.deck import DECK, RANK_NAMES, SUIT_NAMES, card_name, rank_of, suit_of

DISCARD_UNITS = {card: f"discard the {card_name(card)}" for card in DECK}


def reasons_to_keep(net: Wiring, hand: Counts, reading: Reading, drawing: Sum) -> list[Sum]:
    """By card. It keeps a made hand, matching ranks, a four-card draw, or else its top two."""
    unpaired = net.all_of("drawing with no pair", drawing, reading.categories[Category.HIGH_CARD])
    pat = net.all_of("keep all five", drawing, 1 - reading.below(Category.STRAIGHT))
    matched = [net.all_of(f"keep the {PLURALS[r]}", drawing, hand.pairs[r]) for r in RANKS]
    suits = [
        net.all_of(f"keep the four {name}", unpaired, draw)
        for name, draw in zip(SUIT_NAMES, reading.flush_draws, strict=True)
    ]
    runs = {
        ranks: net.all_of(
            f"keep the run from {RANK_NAMES[ranks[0]]} to {RANK_NAMES[ranks[-1]]}",
            unpaired - total(suits),
            *(hand.has[rank] for rank in ranks),
        )
        for ranks in (RANKS[lowest : lowest + 4] for lowest in RANKS[:-3])
    }
    no_draw = unpaired - total(suits) - total(runs.values())
    high_cards = [
        net.when(f"keep the high {name}", 2 - hand.among(RANKS[r + 1 :]), hand.has[r], no_draw)
        for r, name in enumerate(RANK_NAMES)
    ]
    by_rank = [
        matched[rank]
        + high_cards[rank]
        + total(run for ranks, run in runs.items() if rank in ranks)
        for rank in RANKS
    ]
    return [pat + by_rank[rank_of(card)] + suits[suit_of(card)] for card in DECK]


def score_discards(net: Wiring, inputs: Inputs, keep: list[Sum]) -> None:
    for card, name in DISCARD_UNITS.items():
        net.when(name, inputs.own[card] - keep[card], inputs.drawing)
