"""Who takes each pot. pokerkit would pay half of a side pot to a low that has no claim on it."""

from collections.abc import Mapping
from itertools import compress

from game.cards.deck import Cards
from game.cards.evaluator import hand_strengths
from game.cards.formats import Edition, Format
from game.cards.lookup import NO_LOW
from game.cards.view import Award, Pot


def award_pot(
    format: Format, amount: int, claims: Mapping[int, Cards], board: Cards, edition: Edition
) -> Pot:
    """`claims` has the cards of each seat that can win it, in order from the button's left."""
    seats = tuple(claims)
    if len(seats) == 1:
        return Pot(amount, seats, (Award(None, seats, (amount,)),))
    by_ranking = hand_strengths(format, list(claims.values()), board)
    winners = {
        ranking: tuple(compress(seats, strengths == strengths.max()))
        for ranking, strengths in zip(format.rankings, by_ranking, strict=True)
        if strengths.max() != NO_LOW
    }
    parts = zip(winners.items(), _divide(amount, len(winners), edition), strict=True)
    awards = (
        Award(ranking, tied, _divide(part, len(tied), edition)) for (ranking, tied), part in parts
    )
    return Pot(amount, seats, tuple(awards))


def _divide(amount: int, ways: int, edition: Edition) -> tuple[int, ...]:
    """Odd chips go one each to the first: the high half, and winners from the button's left."""
    each, odd = divmod(amount, ways)
    if edition == Edition.FIRST:
        return (each + odd, *[each] * (ways - 1))
    return (each + 1,) * odd + (each,) * (ways - odd)
