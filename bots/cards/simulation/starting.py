"""What a starting hand is worth, in any format, without simulating it at the table.

On first use, a format's pot shares in simulated showdowns are fitted to a few plain features.
Each feature depends on one small summary of the hand, so a hand's worth is a few look-ups.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.cards.simulation.deals import shuffles
from game.cards import Cards, Category, Format, category, evaluate, pot_shares
from game.cards.evaluator import CardArray, Floats

# Three players: heads-up, high cards count for more than they do at a full table.
_PLAYERS = 3
_DEALS = 8000
_RANKS = np.arange(13)
_LOW_RANKS = [12, *range(7)]  # ace to eight
_SUIT_BASE = 6  # a starting hand has at most five cards of a suit
_RANK_BITS = 1 << np.arange(52) // 4
_SUIT_DIGITS = _SUIT_BASE ** (np.arange(52) % 4)


class _Fit(NamedTuple):
    parts: list[Floats]  # for each summary, what each of its values adds
    worths: Floats  # of random starting hands, ascending


def starting_worth(format: Format, hands: CardArray) -> Floats:
    """[hand][card] -> [hand]: about the share that it takes of a three-way pot."""
    pairs = zip(_fit(format).parts, _summaries(hands), strict=True)
    return np.asarray(sum(part.take(summary) for part, summary in pairs))


def top_fraction(format: Format, hand: Cards) -> float:
    """The fraction of starting hands that are at least as good."""
    worths = _fit(format).worths
    worth = starting_worth(format, np.array([hand]))[0]
    return 1 - int(worths.searchsorted(worth)) / len(worths)


@cache
def _fit(format: Format) -> _Fit:
    decks = shuffles(np.random.default_rng(0), _DEALS, seen=())
    holes = decks[:, : _PLAYERS * format.hole_size].reshape(_DEALS, _PLAYERS, -1)
    boards = decks[:, decks.shape[1] - format.board_size :]
    shares = pot_shares(format, holes, boards).ravel()
    hands = holes.reshape(len(shares), -1)[:, : len(format.streets[0].hole)]

    tables = _feature_tables()
    features = np.hstack([t[summary] for t, summary in zip(tables, _summaries(hands), strict=True)])
    # Least squares. The identity matrix holds a feature that never occurs at zero.
    squares = features.T @ features + np.eye(features.shape[1])
    weights = np.linalg.solve(squares, shares @ features)
    by_table = np.split(weights, np.cumsum([table.shape[1] for table in tables[:-1]]))
    parts = [table @ own for table, own in zip(tables, by_table, strict=True)]
    return _Fit(parts, np.sort(features @ weights))


def _summaries(hands: CardArray) -> list[NDArray[np.intp]]:
    """The ranks held and those paired (a bit each), the suits' counts, and the category."""
    held, paired, suits = np.zeros((3, len(hands)), dtype=np.intp)
    for cards in hands.T:
        rank = _RANK_BITS.take(cards)
        paired |= held & rank
        held |= rank
        suits += _SUIT_DIGITS.take(cards)
    made = np.minimum(category(evaluate(hands)), Category.STRAIGHT, dtype=np.intp)
    return [held, paired, suits, made]


def _feature_tables() -> list[Floats]:
    """For each summary, [value][feature]."""
    ranks = np.arange(1 << len(_RANKS))[:, np.newaxis] >> _RANKS & 1
    connected = (ranks[:, 1:] & ranks[:, :-1]).sum(axis=1)
    one_gap = (ranks[:, 2:] & ranks[:, :-2]).sum(axis=1)
    low_cards = ranks[:, _LOW_RANKS].sum(axis=1)  # squared below, since they need each other
    suits = np.indices((_SUIT_BASE,) * 4).reshape(4, -1)
    features = [
        [ranks, connected, one_gap, low_cards**2],
        [(ranks * _RANKS**2).max(axis=1)],  # the top pair counts for more, the higher it is
        [(suits > 1).sum(axis=0), (suits > 0).sum(axis=0) == 1],
        [np.eye(Category.STRAIGHT + 1)],
    ]
    return [np.column_stack(columns).astype(np.float64) for columns in features]
