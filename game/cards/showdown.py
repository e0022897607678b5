"""Who takes each pot. pokerkit would pay half of a side pot to a low that has no claim on it."""

from collections.abc import Iterable, Mapping, Sequence

from game.cards.deck import Cards
from game.cards.evaluator import hand_strengths
from game.cards.formats import Edition, Format, Ranking
from game.cards.lookup import NO_LOW
from game.cards.view import Award, Pot


def award_pots(
    format: Format,
    pots: Iterable[tuple[int, tuple[int, ...]]],
    shown: Mapping[int, Cards],
    board: Cards,
    edition: Edition = Edition.WSOP,
) -> tuple[Pot, ...]:
    """Each pot is an amount, and the seats with a claim on it in order from the button's left."""
    strengths = {}
    if shown:
        by_ranking = hand_strengths(format, list(shown.values()), board)
        for ranking, values in zip(format.rankings, by_ranking, strict=True):
            strengths[ranking] = dict(zip(shown, values.tolist(), strict=True))
    return tuple(
        Pot(amount, seats, _awards(amount, seats, strengths, edition)) for amount, seats in pots
    )


def _awards(
    amount: int,
    seats: Sequence[int],
    strengths: Mapping[Ranking, Mapping[int, int]],
    edition: Edition,
) -> tuple[Award, ...]:
    if len(seats) == 1:
        return (Award(None, tuple(seats), (amount,)),)
    winners = {}
    for ranking, strength in strengths.items():
        best = max(strength[seat] for seat in seats)
        if best != NO_LOW:
            winners[ranking] = tuple(seat for seat in seats if strength[seat] == best)
    return tuple(
        Award(ranking, tied, _divide(part, len(tied), edition))
        for (ranking, tied), part in zip(
            winners.items(), _divide(amount, len(winners), edition), strict=True
        )
    )


def _divide(amount: int, ways: int, edition: Edition) -> tuple[int, ...]:
    """Odd chips go one each to the first: the high half, and winners from the button's left."""
    each, odd = divmod(amount, ways)
    if edition == Edition.FIRST:
        return (each + odd, *[each] * (ways - 1))
    return (each + 1,) * odd + (each,) * (ways - odd)
