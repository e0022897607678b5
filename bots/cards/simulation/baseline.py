"""The plain first version of the simulation bot, kept to measure the others against."""

import numpy as np

from bots.base import Difficulty
from bots.cards.base import CardBot
from bots.cards.drawing import usual_discards
from bots.cards.simulation.deals import DEALS, faces, play_out
from game.cards import BIG_BLIND, CALL, FOLD, Action, View, discard, pot_shares, raise_to

# How far from an even share of the pot towards all of it a hand must be.
BET_EDGE, RAISE_EDGE = 0.15, 0.45
BET_SIZE = 2 / 3


class SimpleSimulator(CardBot):
    name = "simple-simulator"
    title = "The Daydreamer"
    difficulty = Difficulty.MEDIUM
    description = "Simulates the hand against random cards, and bets by fixed thresholds."

    def act(self, view: View) -> Action:
        legal = view.choices
        if legal.draw:
            return discard(usual_discards(view.cards))
        share, even = share_against_random(self.rng, view), 1 / (1 + len(view.opponents))
        edge = (share - even) / (1 - even)
        is_cheap = view.street == 0 and view.me.bet + legal.to_call <= BIG_BLIND
        if legal.can_raise and edge > (BET_EDGE if is_cheap or not legal.to_call else RAISE_EDGE):
            return raise_to(view.raise_size(BET_SIZE))
        return CALL if share >= view.price or (is_cheap and edge > 0) else FOLD


def share_against_random(rng: np.random.Generator, view: View) -> float:
    """Our share of the pot if every hidden card is equally likely and nobody else folds."""
    showing = np.array([faces(view, seat) for seat in view.opponents])
    deals = play_out(rng, view, np.broadcast_to(showing, (DEALS, *showing.shape)))
    return float(pot_shares(view.format, deals.holes, deals.boards)[:, 0].mean())
