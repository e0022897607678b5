from collections import Counter
from math import comb

import numpy as np
import pytest

import bots
from bots.cards.simulation.opening import is_too_weak_to_open
from game.cards import CALL, FOLD, FORMATS, Move, exact_equity, raise_to, shuffled_deck
from game.cards.hand import Hand
from tests.bots.cards.simulation.opponents import knowing
from tests.game.cards.hands import random_hand, rigged

GAME = "no-limit-holdem"
TO_THE_RIVER = "call," * 6


def river(hole, action="call", board="KhQh9d4s4c"):
    """Heads-up on the button, in a pot of 40, after the opponent's first action."""
    return rigged(GAME, f"{hole} 6d7d {board}", TO_THE_RIVER + action).view(0)


def actions(opponent, view):
    return {knowing(opponent, GAME, seed).act(view) for seed in range(8)}


def test_a_call_on_the_river_is_worth_the_exact_share_of_the_pot_less_its_price():
    bot, view = knowing("aggressive", GAME), river("9c8c", "raise 1980")
    worth = np.mean([bot.weigh(view)[CALL] for _ in range(30)])
    assert worth == pytest.approx(exact_equity("9c8c", "KhQh9d4s4c") * 4000 - 1980, abs=60)


def test_a_call_for_a_split_pot_is_worth_the_halves_that_it_wins():
    hand = rigged("stud-hilo", "AcAdAhAsKcKd9h 8c7d2c3d4h5s6c")
    while hand.view(0).street < 4 or hand.actor != 1:
        hand.act(CALL)
    hand.act(raise_to(40))
    bot, view = knowing("aggressive", GAME), hand.view(0)
    # Four aces take the high. 2-3-4-5 makes a low with any of the twelve sixes, sevens and eights.
    no_low = comb(41 - 12, 3) / comb(41, 3)
    worth = np.mean([bot.weigh(view)[CALL] for _ in range(30)])
    assert worth == pytest.approx((1 + no_low) / 2 * (view.pot + 40) - 40, abs=1.5)


def test_it_never_bluffs_a_caller():
    assert actions("caller", river("2c3d")) == {CALL}


def test_it_bets_everything_into_a_caller_with_a_good_hand():
    assert actions("caller", river("KcJd")) == {raise_to(1980)}


def test_it_bluffs_an_opponent_who_folds_too_much():
    bot = knowing(None, GAME)
    for _ in range(15):
        bot.observe(rigged(GAME, actions=TO_THE_RIVER + "call,raise 20,fold").view(0))
    assert bot.act(river("2c3d")).move is Move.RAISE


def test_it_believes_a_strangers_large_bet_but_not_a_random_players():
    view = river("9c8c", "raise 1980")
    assert actions(None, view) == {FOLD}
    assert actions("random", view) == {CALL}


def test_it_opens_aces_for_a_usual_size_against_a_stranger():
    for action in actions(None, rigged(GAME, "AcAd", seats=6, button=3).view(0)):
        assert 40 <= action.amount <= 100


def test_it_calls_with_aces_when_it_has_too_few_chips_to_raise():
    view = rigged(GAME, "AcAd", seats=3, stacks=[20, 2000, 2000]).view(0)
    assert actions(None, view) == {CALL}


def test_it_opens_more_hands_on_the_button_than_in_the_first_seat():
    first = rigged(GAME, "Kc8d", seats=6, button=3).view(0)
    button = rigged(GAME, "Kc8d", "fold,fold,fold", seats=6, button=0).view(0)
    habits = knowing(None, GAME).habits
    assert is_too_weak_to_open(first, habits, looseness=1)
    assert not is_too_weak_to_open(button, habits, looseness=1)


def test_the_styles_live_up_to_their_names():
    rng = np.random.default_rng(6)
    deals = [Hand(FORMATS[GAME], 6, 1, shuffled_deck(rng), ["fold", "fold"]) for _ in range(70)]

    def moves(name):
        bot = bots.create(name, GAME, seed=1)
        return Counter(bot.act(hand.view(0)).move for hand in deals)

    rock, tight, loose, maniac, station = map(
        moves, ("rock", "tight-aggressive", "loose-aggressive", "maniac", "calling-station")
    )
    assert rock[Move.FOLD] > tight[Move.FOLD] > loose[Move.FOLD] > maniac[Move.FOLD]
    assert rock[Move.RAISE] < tight[Move.RAISE] < loose[Move.RAISE] < maniac[Move.RAISE]
    assert station[Move.CALL] > station[Move.FOLD] + station[Move.RAISE]


@pytest.mark.parametrize("name", ["calling-station", "maniac"])
def test_no_style_calls_off_its_stack_with_nothing(name):
    assert bots.create(name, GAME, seed=1).act(river("2c3d", "raise 1980")) == FOLD


@pytest.mark.parametrize("game", FORMATS)
def test_it_acts_legally_with_short_and_uneven_stacks(game):
    bot, choices = bots.create("tight-aggressive", game, seed=1), []

    def decide(hand):
        if hand.actor is not None:
            view = hand.view(hand.actor)
            choices.append(view.legal.objection(bot.act(view), view.cards))

    random_hand(game, seed=7, uneven=True, watch=decide)
    assert set(choices) == {None}


@pytest.mark.parametrize(
    ("hole", "action", "move"),
    [("KcKd", "call", Move.RAISE), ("2c3d", "call", Move.CALL), ("2c3d", "raise 40", Move.FOLD)],
)
def test_the_baseline_bets_by_its_share(hole, action, move):
    assert bots.create("simple-simulator", GAME, seed=1).act(river(hole, action)).move is move
