"""The evaluator's look-up tables, each built on first use in a few milliseconds.

A *rank set* has one bit a rank, the two at bit 0 (for lows, the ace). A hand's *strength* packs
its category, the ranks that make it and its kickers, so that the greater number wins:

    strength = category << 26 | main ranks << 13 | kickers
"""

from enum import IntEnum
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.cards.formats import Ranking

Strengths: TypeAlias = NDArray[np.int32]
_RankSets: TypeAlias = NDArray[np.int32]

RANK_BITS = 13
ALL_RANKS = (1 << RANK_BITS) - 1
CATEGORY_SHIFT = 2 * RANK_BITS
MAX_CARDS = 7
# A low's strength is this minus its strength as a high hand, so that greater is still better.
LOW_CEILING = 1 << 30
NO_LOW = 0
# Rank counts are written as two numbers in base 5, for the first seven ranks and the last six.
LOWER_RANKS = 7
_SETS = np.arange(ALL_RANKS + 1, dtype=np.int32)  # every rank set


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8


class Patterns(NamedTuple):
    """All 76,155 ways to hold up to seven ranks. One is at row `start[upper] + step[lower]`."""

    start: NDArray[np.intp]
    step: NDArray[np.intp]
    counts: NDArray[np.int8]  # [row][rank]


@cache
def patterns() -> Patterns:
    lower, upper = _base_five(LOWER_RANKS), _base_five(RANK_BITS - LOWER_RANKS)
    # With the lower halves sorted by size, those that fit beside an upper half come first.
    by_size = lower.sum(axis=1).argsort(kind="stable")
    room = MAX_CARDS - upper.sum(axis=1)
    fitting = np.searchsorted(lower.sum(axis=1)[by_size], room, side="right")
    start = fitting.cumsum() - fitting
    steps = np.arange(fitting.sum()) - start.repeat(fitting)
    counts = np.hstack([lower[by_size[steps]], upper.repeat(fitting, axis=0)])
    return Patterns(start, by_size.argsort(), counts)


@cache
def pattern_strengths(ranking: Ranking) -> Strengths:
    """The strength of each row of `patterns`, suits aside."""
    counts = patterns().counts
    if ranking is Ranking.HIGH:
        held = _held(counts)
        return np.maximum(_by_repeats(*held), _straights(Category.STRAIGHT)[held[0]])
    # The best low repeats as few ranks as it can, and the lowest ones.
    chosen, missing = [], np.full(len(counts), 5)
    for ranks in _held(np.roll(counts, 1, axis=1)):
        chosen.append(_lowest()[missing, ranks])
        missing -= np.bitwise_count(chosen[-1])
    lows = LOW_CEILING - _by_repeats(*chosen)
    if ranking is Ranking.EIGHT_LOW:
        lows[(np.bitwise_count(chosen[0]) < 5) | (chosen[0] >= 1 << 8)] = NO_LOW
    return lows


@cache
def flush_strengths() -> Strengths:
    """The strength of each rank set held in one suit: 0 with fewer than five cards."""
    flushes = np.where(np.bitwise_count(_SETS) >= 5, _pack(Category.FLUSH, _highest()[5]), 0)
    return np.maximum(flushes, _straights(Category.STRAIGHT_FLUSH))


def _base_five(digits: int) -> NDArray[np.int8]:
    """[number][digit], the least digit first."""
    return np.indices((5,) * digits, dtype=np.int8).reshape(digits, -1)[::-1].T


def _held(counts: NDArray[np.int8]) -> list[_RankSets]:
    """The ranks held at least once, twice, three times and four times."""
    bits = 1 << np.arange(RANK_BITS, dtype=np.int16)
    return [((counts > times) @ bits).astype(np.int32) for times in range(4)]


def _pack(category: Category, main: _RankSets, kickers: _RankSets | int = 0) -> Strengths:
    return category.value << CATEGORY_SHIFT | main << RANK_BITS | kickers


def _by_repeats(once: _RankSets, twice: _RankSets, thrice: _RankSets, four: _RankSets) -> Strengths:
    """The best hand that needs no straight or flush."""
    highest = _highest()
    trips, pairs = highest[1, thrice], highest[2, twice]
    has_two_pairs = np.bitwise_count(twice) >= 2
    return np.select(
        [four > 0, (trips > 0) & has_two_pairs, trips > 0, has_two_pairs, twice > 0],
        [
            _pack(Category.QUADS, four, highest[1, once ^ four]),
            _pack(Category.FULL_HOUSE, trips, highest[1, twice ^ trips]),
            _pack(Category.TRIPS, trips, highest[2, once ^ trips]),
            _pack(Category.TWO_PAIR, pairs, highest[1, once ^ pairs]),
            _pack(Category.PAIR, twice, highest[3, once ^ twice]),
        ],
        _pack(Category.HIGH_CARD, highest[5, once]),
    )


def _straights(category: Category) -> Strengths:
    """For each rank set, the strength of its best straight, or 0."""
    with_low_ace = _SETS << 1 | _SETS >> 12
    run_starts = np.bitwise_and.reduce([with_low_ace >> step for step in range(5)])
    top_card = _highest()[1, run_starts] << 3
    return np.where(top_card > 0, _pack(category, top_card), 0)


@cache
def _lowest() -> _RankSets:
    """[n][rank set]: its lowest n ranks, for n up to 13."""
    kept = [np.zeros_like(_SETS)]
    for _ in range(RANK_BITS):
        rest = _SETS ^ kept[-1]
        kept.append(kept[-1] | rest & -rest)
    return np.array(kept)


@cache
def _highest() -> _RankSets:
    """[n][rank set]: its highest n ranks, for n up to 5."""
    size = np.bitwise_count(_SETS).astype(np.int32)
    return np.array([_SETS ^ _lowest()[np.maximum(size - n, 0), _SETS] for n in range(6)])
