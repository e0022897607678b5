import numpy as np
import pytest

import bots
from game.cards import FORMATS, shuffled_deck
from game.cards.deck import stacked_deck
from game.cards.hand import Hand
from game.cards.match import play_hand

FORMAT = FORMATS["limit-holdem"]


def habits_read(name, opponent, hands=150):
    """What the bot tells its network about the opponent, after some hands together."""
    bot, rng = bots.create(name, FORMAT.name, seed=1), np.random.default_rng(0)
    players = [bot, bots.create(opponent, FORMAT.name, seed=2)]
    for number in range(hands):
        play_hand(FORMAT, players, number % 2, shuffled_deck(rng))
    view = Hand(FORMAT, 2, 0, shuffled_deck(rng)).view(0)
    return bot.think(view).situation.opponents[0].habits


@pytest.mark.parametrize(("opponent", "bets", "folds"), [("caller", 0, 0), ("random", 0.37, 0.35)])
def test_the_reader_learns_how_often_an_opponent_bets_and_folds(opponent, bets, folds):
    assert habits_read("hand-wired-reader", opponent) == pytest.approx((bets, folds), abs=0.08)


def test_the_plain_bot_treats_everyone_alike():
    assert habits_read("hand-wired", "caller", 5) == habits_read("hand-wired", "aggressive", 5)


def test_it_is_told_who_has_bet_and_who_is_yet_to_act():
    actions = ["raise 40", "call", "call", "raise 20"]
    hand = Hand(FORMAT, 3, 0, stacked_deck("AsAd"), actions)
    seen = bots.create("hand-wired", FORMAT.name).think(hand.view(hand.actor)).situation
    assert [(o.bets_now, o.bets_before, o.yet_to_act) for o in seen.opponents] == [
        (0, 1, True),
        (1, 0, False),
    ]
    assert (seen.pot, seen.to_call, seen.to_raise) == (140, 20, 40)
