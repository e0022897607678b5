"""Hands to test with."""

import numpy as np

import bots
from game.cards import FORMATS, shuffled_deck
from game.cards.deck import stacked_deck
from game.cards.hand import Hand


def rigged(game, top="", actions="", seats=2, button=0, stacks=None, **options):
    """`top` lists each seat's cards and then the board; `actions` are separated by commas."""
    steps = [action for action in actions.split(",") if action]
    return Hand(FORMATS[game], seats, button, stacked_deck(top), steps, stacks=stacks, **options)


def random_hand(game, seed, uneven=False, watch=lambda hand: None):
    """A finished hand among callers and random players, and what it was started with."""
    rng, format = np.random.default_rng(seed), FORMATS[game]
    seats = int(rng.choice(format.seats))
    start = {
        "format": format,
        "seats": seats,
        "button": int(rng.integers(seats)),
        "deck": shuffled_deck(rng),
        "stacks": rng.integers(20, 300, seats).tolist() if uneven else [2000] * seats,
    }
    names = rng.choice(["caller", "random"], seats)
    players = [bots.create(name, game, int(rng.integers(2**32))) for name in names]
    hand = Hand(**start)
    watch(hand)
    while hand.actor is not None:
        hand.act(players[hand.actor].act(hand.view(hand.actor)))
        watch(hand)
    return hand, start
