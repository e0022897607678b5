"""What a starting hand is worth, in any format, without simulating it at the table.

On first use, a format's pot shares in simulated showdowns are fitted to a few plain features.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from bots.cards.simulation.deals import shuffles
from game.cards import Cards, Category, Format, category, evaluate, pot_shares
from game.cards.evaluator import CardArray, Floats

# Three players: heads-up, high cards count for more than they do at a full table.
_PLAYERS = 3
_DEALS = 8000
_RANKS = np.arange(13)
_LOW_RANKS = [12, *range(7)]  # ace to eight


class _Fit(NamedTuple):
    weights: Floats  # by feature
    worths: Floats  # of random starting hands, ascending


def starting_worth(format: Format, hands: CardArray) -> Floats:
    """[hand][card] -> [hand]: about the share that it takes of a three-way pot."""
    return _fit(format).weights @ _features(hands)


def top_fraction(format: Format, hand: Cards) -> float:
    """The fraction of starting hands that are better: 0 for the best."""
    worths = _fit(format).worths
    worth = starting_worth(format, np.array([hand]))[0]
    return 1 - int(worths.searchsorted(worth, side="right")) / len(worths)


@cache
def _fit(format: Format) -> _Fit:
    decks = shuffles(np.random.default_rng(0), _DEALS, seen=())
    holes = decks[:, : _PLAYERS * format.hole_size].reshape(_DEALS, _PLAYERS, -1)
    boards = decks[:, decks.shape[1] - format.board_size :]
    shares = pot_shares(format, holes, boards).ravel()
    features = _features(holes.reshape(len(shares), -1)[:, : len(format.streets[0].hole)])
    # Least squares. The identity matrix holds a feature that never occurs at zero.
    squares = features @ features.T + np.eye(len(features))
    weights = np.linalg.solve(squares, features @ shares).astype(np.float64)
    return _Fit(weights, np.sort(weights @ features))


def _features(hands: CardArray) -> Floats:
    """[hand][card] -> [feature][hand]"""
    ranks, suits = np.divmod(hands.T, 4)
    of_rank = (ranks[:, np.newaxis] == _RANKS[:, np.newaxis]).sum(axis=0)
    of_suit = (suits[:, np.newaxis] == np.arange(4)[:, np.newaxis]).sum(axis=0)
    held = of_rank > 0
    made = np.minimum(category(evaluate(hands)), Category.STRAIGHT)
    return np.vstack(
        [
            held,
            made == np.arange(Category.STRAIGHT + 1)[:, np.newaxis],
            _RANKS**2 @ (of_rank > 1),  # high pairs
            (of_suit > 1).sum(axis=0),  # suited, or in Omaha double-suited
            of_suit.max(axis=0) == len(ranks),
            (held[1:] & held[:-1]).sum(axis=0),  # connected
            (held[2:] & held[:-2]).sum(axis=0),  # one gap
            held[_LOW_RANKS].sum(axis=0) ** 2,  # low cards need each other
        ],
        dtype=np.float64,
    )
