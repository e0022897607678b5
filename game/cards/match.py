"""Duplicate matches: each deal is played once a seating, so that the luck of the cards cancels."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeAlias

import numpy as np

from game.cards.actions import Action
from game.cards.deck import Card, shuffled_deck
from game.cards.evaluator import Floats
from game.cards.formats import BIG_BLIND, Format
from game.cards.hand import Hand
from game.cards.view import Result, View
from game.statistics import Estimate, Tally, estimate


class Player(Protocol):
    def act(self, view: View) -> Action: ...

    def observe(self, view: View) -> None: ...


# Makes a fresh player from a seed. A bot's class is one.
Entry: TypeAlias = Callable[[int], Player]


def play_hand(
    format: Format, players: Sequence[Player], button: int, deck: Sequence[Card]
) -> Result:
    """Play one hand to its end, and let every player observe it."""
    hand = Hand(format, len(players), button, deck)
    while hand.actor is not None:
        hand.act(players[hand.actor].act(hand.view(hand.actor)))
    for seat, player in enumerate(players):
        player.observe(hand.view(seat))
    assert hand.result is not None
    return hand.result


def play_match(
    format: Format, a: Entry, b: Entry, hands: int, seed: int, seats: int = 2
) -> Estimate:
    """What `a` wins from `b`, in big blinds per 100 hands a seat, with an interval over deals."""
    return estimate(Tally.of(duplicate_results(format, a, b, hands, seed, seats)))


def duplicate_results(
    format: Format, a: Entry, b: Entry, hands: int, seed: int, seats: int = 2
) -> Floats:
    """`a`'s result on each deal. The entries alternate round the table, then swap seats."""
    seatings = [[(seat + swap) % 2 for seat in range(seats)] for swap in range(2)]
    return np.array([deal[0] for deal in _play_deals(format, (a, b), seatings, hands, seed)])


def play_ring(format: Format, entries: Sequence[Entry], hands: int, seed: int) -> list[Estimate]:
    """All entries at one table. Each deal is played once for each rotation of their seats."""
    seats = len(entries)
    seatings = [[(seat + turn) % seats for seat in range(seats)] for turn in range(seats)]
    deals = np.array(list(_play_deals(format, entries, seatings, hands, seed)))
    return [estimate(Tally.of(results)) for results in deals.T]


def count_deals(hands: int, passes: int) -> int:
    """`hands` counts every pass, and is rounded up to whole deals."""
    return -(-hands // passes)


def _play_deals(
    format: Format, entries: Sequence[Entry], seatings: list[list[int]], hands: int, seed: int
) -> Iterator[Floats]:
    """For each deal, every entry's big blinds per 100 hands a seat."""
    seats = len(seatings[0])
    format.check_seats(seats)
    dealer, seeds = np.random.default_rng(seed).spawn(2)
    # Each seating has players of its own, so that nobody meets a deal twice.
    tables = [[entries[entry](int(seeds.integers(2**63))) for entry in row] for row in seatings]
    for deal in range(count_deals(hands, len(seatings))):
        deck = shuffled_deck(dealer)
        payoffs = [play_hand(format, players, deal % seats, deck).payoffs for players in tables]
        chips = np.bincount(np.ravel(seatings), weights=np.ravel(payoffs))
        # Over all seatings, an entry has sat in each seat once.
        yield chips / seats / BIG_BLIND * 100
