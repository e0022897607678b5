"""Simulation bots that have already watched an opponent."""

from functools import cache

import numpy as np

import bots
from game.cards import FORMATS, shuffled_deck
from game.cards.match import play_hand


@cache
def _habits(opponent, game):
    """What seat 0 makes of seat 1, after betting and calling against it at random."""
    watcher, rng = bots.create("tight-aggressive", game), np.random.default_rng(1)
    watcher.act = bots.create("random" if opponent == "caller" else "caller", game, 2).act
    players = [watcher, bots.create(opponent, game, 3)]
    for number in range(120):
        play_hand(FORMATS[game], players, number % 2, shuffled_deck(rng))
    return watcher.habits[1]


def knowing(opponent, game, seed=0):
    """For seat 0, with `opponent` in seat 1. None is a stranger."""
    bot = bots.create("tight-aggressive", game, seed)
    if opponent:
        bot.habits[1] = _habits(opponent, game)
    return bot
