"""What a player who knows a strategy can win from it, with no buckets and all cards counted.

The responder plays as the solver does until some street, and perfectly from there on. A perfect
player from the start would win more, so the result is a lower bound on the exploitability.

A *value* is what each of the responder's holdings wins, summed over the opponent's by their reach.
"""

from math import comb

import numpy as np
from numba import njit
from numpy.random import Generator

from bots.cards.solver.betting import BOARD_SIZES, RIVER, SEATS, STREETS, TURN
from bots.cards.solver.holdings import HOLDINGS, HOLDS, possible_beside
from bots.cards.solver.strategy import Strategy
from bots.cards.solver.training import reaches
from game.cards import Cards, shuffled_deck
from game.cards.deck import DECK
from game.cards.starting_hands import HOLES

_HOLDS = HOLDS.astype(np.float32)
_AFTER, _ACTORS = STREETS[RIVER].after, STREETS[RIVER].actors
_RIVER_TURNS, _SHOWDOWNS = len(STREETS[RIVER].turns), len(STREETS[RIVER].exits)


def sample(strategy: Strategy, solver: Strategy, street: int, rng: Generator) -> float:
    """An unbiased sample of the result, in big blinds per hand, from one board and a few lines."""
    board = shuffled_deck(rng)[: BOARD_SIZES[street]]
    won, starts = zip(*(_play_until(strategy, solver, board, seat) for seat in SEATS), strict=True)
    # Lines are drawn by how often they come up: as many as lead to 81 on the river.
    likelihood = np.sum([(own * _facing(other)).sum(axis=0) for own, other in starts], axis=0)
    likelihood, count = likelihood / likelihood.sum(), 9 ** (street - 1)
    lines = np.searchsorted(likelihood.cumsum()[:-1], (rng.random() + np.arange(count)) / count)
    total = sum(won)
    for seat, (own, other) in enumerate(starts):
        values = Responder(strategy, seat).values(board, lines, other[:, lines])
        total += ((own[:, lines] * values).sum(axis=0) / likelihood[lines]).mean()
    unseen = len(DECK) - len(board)
    return float(total / (len(SEATS) * comb(unseen, 2) * comb(unseen - 2, 2)))


class Responder:
    def __init__(self, strategy: Strategy, seat: int) -> None:
        self._strategy, self._seat = strategy, seat
        self._river_payoffs: dict[bytes, tuple[np.ndarray, np.ndarray]] = {}

    def values(self, board: Cards, lines: np.ndarray, reach: np.ndarray) -> np.ndarray:
        """[holding][line], at the start of the betting on this flop or turn."""
        street, seat = STREETS[BOARD_SIZES.index(len(board))], self._seat
        buckets = self._strategy.buckets.on(board)
        other = reaches.on_street(self._strategy, street, 1 - seat, lines, buckets, reach)
        onward = reaches.onward(street, other)
        deal = self._deal_river if street.number == TURN else self._deal_turn
        # The next card is none of the board's, and none of the four that are held.
        later = deal(board, street.next_lines(lines), onward) / (len(DECK) - len(board) - 4)
        by_exit = np.moveaxis(later.reshape(HOLDINGS, len(lines), -1), -1, 0)
        values = dict(zip(street.exits, by_exit, strict=True))
        for fold, payoff in zip(street.folds, street.fold_payoffs(seat)[lines].T, strict=True):
            values[fold] = _facing(other[fold]) * payoff.astype(np.float32)
        for turn in reversed(street.turns):
            choose = np.max if street.actors[turn] == seat else np.sum
            values[turn] = choose([values[to] for _, to in street.moves(turn)], axis=0)
        return np.asarray(values[0] * possible_beside(board)[:, None])

    def _deal_turn(self, flop: Cards, lines: np.ndarray, reach: np.ndarray) -> np.ndarray:
        cards = (card for card in DECK if card not in flop)
        turns = (self.values((*flop, card), lines, reach * ~HOLDS[card, :, None]) for card in cards)
        return np.asarray(sum(turns))

    def _deal_river(self, turn: Cards, lines: np.ndarray, reach: np.ndarray) -> np.ndarray:
        if lines.tobytes() not in self._river_payoffs:
            self._river_payoffs[lines.tobytes()] = self._payoffs_by_bucket(lines)
        payoffs, stakes = self._river_payoffs[lines.tobytes()]
        rivers, totals = self._strategy.buckets.rivers(turn), np.zeros_like(reach)
        for possible, cases in zip(rivers.possible, rivers.cases, strict=True):
            rising = possible.nonzero()[0][cases[possible].argsort()]
            ties = np.append(np.unique(cases[rising], return_index=True)[1], len(rising))
            buckets = rivers.buckets[cases[rising[ties[:-1]]]]
            _add_river(self._seat, rising, ties, buckets, reach, payoffs, stakes, totals)
        return totals

    def _payoffs_by_bucket(self, lines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """[bucket][ending][line]: the chance that the opponent goes there, times what the responder
        then gets if it holds the worst hand. Also the same for the showdowns' stakes."""
        river, size = STREETS[RIVER], self._strategy.buckets.sizes[RIVER]
        start = np.ones((size, len(lines)), dtype=np.float32)
        other = reaches.on_street(
            self._strategy, river, 1 - self._seat, lines, np.arange(size), start
        )
        chances = np.stack([other[end] for end in (*river.exits, *river.folds)], axis=1)
        worst = np.hstack([-river.stakes[:, river.exits], river.fold_payoffs(self._seat)])
        payoffs = np.ascontiguousarray(chances * worst[lines].T, dtype=np.float32)
        return payoffs, -payoffs[:, :_SHOWDOWNS]


def _play_until(
    strategy: Strategy, solver: Strategy, board: Cards, seat: int
) -> tuple[float, tuple[np.ndarray, np.ndarray]]:
    """What the responder wins by folds before this board's street, and both players' reaches."""
    won, until = 0.0, BOARD_SIZES.index(len(board))
    own = list(reaches.from_the_deal(solver, seat, board, until))
    other = list(reaches.from_the_deal(strategy, 1 - seat, board, until))
    for street, mine, theirs in zip(STREETS, own, other, strict=False):
        for fold, payoff in zip(street.folds, street.fold_payoffs(seat).T, strict=True):
            won += (mine[fold] * _facing(theirs[fold]) * payoff).sum()
    last = STREETS[until - 1]
    return won, (reaches.onward(last, own[-1]), reaches.onward(last, other[-1]))


def _facing(reach: np.ndarray) -> np.ndarray:
    """For each holding, the total reach of those that share no card with it."""
    by_card = _HOLDS @ reach
    return np.asarray(reach.sum(axis=0) - by_card[HOLES[:, 0]] - by_card[HOLES[:, 1]] + reach)


@njit(fastmath=True)
def _add_river(
    seat: int,
    rising: np.ndarray,
    ties: np.ndarray,
    buckets: np.ndarray,
    reach: np.ndarray,
    payoffs: np.ndarray,
    stakes: np.ndarray,
    totals: np.ndarray,
) -> None:
    """Add one river's values to `totals`, in one sweep from the worst holding to the best.

    `sums` is what the responder gets from the opponent's holdings with each card, and last from
    all. It starts as if all showdowns were lost. A level adds its stakes once when the sweep ties
    with it, and once more when the sweep has passed it.
    """
    endings, lines = payoffs.shape[1:]
    sums = np.zeros((53, endings, lines), np.float32)
    level_reach = np.zeros((53, lines), np.float32)
    values = np.zeros((_RIVER_TURNS + endings, lines), np.float32)
    for level, bucket in enumerate(buckets):
        cards = _reach_by_card(rising[ties[level] : ties[level + 1]], reach, level_reach)
        _add_products(sums, cards, level_reach, payoffs[bucket])
    for level, bucket in enumerate(buckets):
        tied = rising[ties[level] : ties[level + 1]]
        cards = _reach_by_card(tied, reach, level_reach)
        _add_products(sums, cards, level_reach, stakes[bucket])
        for holding in tied:
            first, second = HOLES[holding, 0], HOLES[holding, 1]
            for end in range(endings):
                # The holding itself is taken away with both of its cards. At a showdown it ties.
                twice = np.float32(end >= _SHOWDOWNS)
                for line in range(lines):
                    values[_RIVER_TURNS + end, line] = (
                        sums[52, end, line]
                        - sums[first, end, line]
                        - sums[second, end, line]
                        + twice * reach[holding, line] * payoffs[bucket, end, line]
                    )
            _choose_best(seat, values)
            for line in range(lines):
                totals[holding, line] += values[0, line]
        _add_products(sums, cards, level_reach, stakes[bucket])


@njit(fastmath=True)
def _reach_by_card(holdings: np.ndarray, reach: np.ndarray, by_card: np.ndarray) -> int:
    """Fills the rows of the holdings' cards, and the last with their sum. Returns rows as bits."""
    filled = 0
    for holding in holdings:
        for row in (HOLES[holding, 0], HOLES[holding, 1], 52):
            kept = np.float32(filled >> row & 1)
            for line in range(reach.shape[1]):
                by_card[row, line] = kept * by_card[row, line] + reach[holding, line]
            filled |= 1 << row
    return filled


@njit(fastmath=True)
def _add_products(sums: np.ndarray, rows: int, by_card: np.ndarray, amounts: np.ndarray) -> None:
    for row in range(len(sums)):
        if rows >> row & 1:
            for end in range(len(amounts)):
                for line in range(amounts.shape[1]):
                    sums[row, end, line] += by_card[row, line] * amounts[end, line]


@njit(fastmath=True)
def _choose_best(seat: int, values: np.ndarray) -> None:
    """From the endings' values to those of the turns before them."""
    for turn in range(_RIVER_TURNS - 1, -1, -1):
        own, is_first = values[turn], True
        for to in _AFTER[turn]:
            if to < 0:
                continue
            after = values[to]
            if is_first:
                for line in range(len(own)):
                    own[line] = after[line]
            elif _ACTORS[turn] == seat:
                for line in range(len(own)):
                    own[line] = max(own[line], after[line])
            else:
                for line in range(len(own)):
                    own[line] += after[line]
            is_first = False
