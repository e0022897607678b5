"""The rule of thumb for five-card draw, one hand at a time, to check the faster ones against."""

from collections import Counter
from itertools import combinations

from game.cards import Cards, Category, category, evaluate
from game.cards.deck import rank_of, suit_of


def usual_discards(hand: Cards) -> Cards:
    """Keep a straight or better, any matching ranks, a four-card draw, or else the top two."""
    kept = _worth_keeping(hand)
    return tuple(card for card in hand if card not in kept)


def _worth_keeping(hand: Cards) -> Cards:
    if category(evaluate(hand)) >= Category.STRAIGHT:
        return hand
    repeats = Counter(map(rank_of, hand))
    if matched := tuple(card for card in hand if repeats[rank_of(card)] > 1):
        return matched
    ascending = tuple(sorted(hand))
    fours = list(combinations(ascending, 4))
    suited = [four for four in fours if len(set(map(suit_of, four))) == 1]
    in_a_row = [four for four in fours if rank_of(four[-1]) - rank_of(four[0]) == 3]
    return [*suited, *in_a_row, ascending[-2:]][0]
