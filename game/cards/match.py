"""Duplicate matches: each deal is played once a seating, so that the luck of the cards cancels."""

from collections.abc import Callable, Sequence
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
    """What `a` wins from `b`, in big blinds per 100 hands per seat, with an interval over deals."""
    return estimate(Tally.of(duplicate_results(format, a, b, hands, seed, seats)))


def duplicate_results(
    format: Format, a: Entry, b: Entry, hands: int, seed: int, seats: int = 2
) -> Floats:
    """`a`'s result on each deal. The entries alternate round the table, then swap seats."""
    deals = count_deals(hands, passes=2)
    passes = [play_pass(format, (a, b), seats, deals, seed, turn) for turn in range(2)]
    return over_both_passes(passes, seats)


def over_both_passes(passes: Sequence[Floats], seats: int) -> Floats:
    """The first entry's result on each deal, having sat in each seat once."""
    return (passes[0][:, 0] + passes[1][:, 0]) / seats


def count_deals(hands: int, passes: int) -> int:
    """`hands` counts every pass, and is rounded up to whole deals."""
    return -(-hands // passes)


def play_pass(
    format: Format, entries: Sequence[Entry], seats: int, deals: int, seed: int, turn: int
) -> Floats:
    """[deal][entry]: what its seats won together, in big blinds per 100 hands.

    The entries sit in order round the table, moved on by `turn` seats. One seed gives every turn
    the same deals but players of its own, so that nobody meets a deal twice.
    """
    format.check_seats(seats)
    dealer, seeds = np.random.default_rng(seed).spawn(2)
    seating = [(seat + turn) % len(entries) for seat in range(seats)]
    own_seeds = seeds.integers(2**63, size=(len(entries), seats))[turn].tolist()
    players = [entries[entry](own) for entry, own in zip(seating, own_seeds, strict=True)]
    chips = np.zeros((deals, len(entries)))
    for deal in range(deals):
        result = play_hand(format, players, deal % seats, shuffled_deck(dealer))
        np.add.at(chips[deal], seating, result.payoffs)
    return chips * (100 / BIG_BLIND)
