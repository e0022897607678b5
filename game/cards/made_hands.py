"""Which five cards make a hand, and what it is called."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from game.cards.deck import RANK_NAMES, RANKS, Card, Cards, rank_of
from game.cards.evaluator import category, evaluate
from game.cards.formats import Format, Ranking
from game.cards.lookup import LOW_CEILING, NO_LOW, Category

_ACE, _FIVE = RANKS.index("A"), RANKS.index("5")
_NAMES = {
    Category.HIGH_CARD: "{top} high",
    Category.PAIR: "pair of {first}",
    Category.TWO_PAIR: "two pair, {first} and {second}",
    Category.TRIPS: "three {first}",
    Category.STRAIGHT: "straight, {top} high",
    Category.FLUSH: "flush, {top} high",
    Category.FULL_HOUSE: "full house, {first} over {second}",
    Category.QUADS: "four {first}",
    Category.STRAIGHT_FLUSH: "straight flush, {top} high",
}


@dataclass(frozen=True)
class MadeHand:
    name: str  # "Two pair, aces and fives", "8-6-4-3-A low"
    cards: Cards  # those that matter most come first
    strength: int


def best_hand(
    format: Format, hole: Sequence[Card], board: Sequence[Card] = (), ranking: Ranking | None = None
) -> MadeHand | None:
    """The best five cards (or all, while there are fewer), or None if no low qualifies.

    The ranking is the format's first unless given.
    """
    ranking = ranking or format.rankings[0]
    if format.omaha:
        triples = list(combinations(board, min(3, len(board))))
        choices = [pair + triple for pair in combinations(hole, 2) for triple in triples]
    else:
        choices = list(combinations((*board, *hole), min(5, len(hole) + len(board))))
    strengths = evaluate(choices, ranking)
    cards, strength = choices[strengths.argmax()], int(strengths.max())
    if strength == NO_LOW:
        return None

    is_low = ranking is not Ranking.HIGH
    kind = Category(int(category(LOW_CEILING - strength if is_low else strength)))
    is_straight = kind in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
    cards = _in_order(cards, ace_low=is_low or (is_straight and _FIVE in map(rank_of, cards)))
    if is_low and kind is Category.HIGH_CARD:
        return MadeHand("-".join(RANKS[rank_of(card)] for card in cards) + " low", cards, strength)
    return MadeHand(_name(kind, cards), cards, strength)


def _in_order(cards: Cards, ace_low: bool) -> Cards:
    repeats = Counter(map(rank_of, cards))

    def weight(card: Card) -> tuple[int, int]:
        rank = rank_of(card)
        return repeats[rank], -1 if ace_low and rank == _ACE else rank

    return tuple(sorted(cards, key=weight, reverse=True))


def _name(kind: Category, cards: Cards) -> str:
    ranks = [RANK_NAMES[rank] for rank in dict.fromkeys(map(rank_of, cards))]
    if kind is Category.STRAIGHT_FLUSH and ranks[0] == "ace":
        return "Royal flush"
    plurals = ["sixes" if rank == "six" else f"{rank}s" for rank in ranks]
    words = dict(zip(("first", "second"), plurals, strict=False))
    return _NAMES[kind].format(top=ranks[0], **words).capitalize()
