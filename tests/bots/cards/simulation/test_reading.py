"""What the bot learns of an opponent, and what it puts them on."""

import pytest

from bots.cards.simulation.habits import Facing, Spot, pressure, spots
from bots.cards.simulation.ranges import guess_holdings
from game.cards import Category, category, evaluate
from tests.bots.cards.simulation.opponents import knowing
from tests.game.cards.hands import rigged

GAME = "no-limit-holdem"
BET, UNBET = Spot(False, Facing.BET), Spot(False, Facing.NOTHING)


def held(bot, view):
    return guess_holdings(bot.rng, view, bot.habits).cards[:, 0]


def mean_rank(opponent, actions):
    view = rigged(GAME, "7c8d", actions, button=1).view(0)
    return (held(knowing(opponent, GAME), view) // 4).mean()


def test_each_decision_is_filed_under_what_the_player_faced():
    view = rigged(GAME, actions="call,raise 60,call,call,raise 40,fold").view(0)
    assert [spot for _, spot in spots(view)] == [
        Spot(True, Facing.FORCED_BET),
        Spot(True, Facing.NOTHING),
        Spot(True, Facing.RAISE),
        UNBET,
        UNBET,
        BET,
    ]


def test_it_learns_how_often_an_opponent_bets():
    assert knowing("random", GAME).habits[1].rates(UNBET).raises == pytest.approx(0.5, abs=0.12)


def test_showdowns_tell_a_blind_bettor_from_a_selective_one():
    assert knowing("random", GAME).habits[1].selectivity < 0.15
    assert knowing("simple-simulator", GAME).habits[1].selectivity > 0.7


def test_a_stranger_is_expected_to_fold_more_to_a_larger_bet():
    habits = knowing(None, GAME).habits[1]
    folds = [habits.rates(BET, pressure(bet, 100 + bet)).folds for bet in (25, 100, 1000)]
    assert 0 < folds[0] < folds[1] < folds[2] < 1


def test_walking_away_is_not_a_habit():
    bot = knowing(None, GAME)
    before = bot.habits[1].rates(Spot(True, Facing.NOTHING))
    bot.observe(rigged(GAME, actions="call,forfeit").view(0))
    assert bot.habits[1].rates(Spot(True, Facing.NOTHING)) == before


def test_a_strangers_raise_means_high_cards():
    assert mean_rank(None, "raise 60") > mean_rank(None, "call") + 1.5


def test_a_random_players_raise_means_nothing():
    assert mean_rank("random", "raise 60") == pytest.approx(6, abs=0.6)


def test_an_opponent_keeps_their_up_cards_and_gets_none_that_we_have_seen():
    view = rigged("stud", actions="call,call,call", seats=4).view(0)
    cards = held(knowing(None, "stud"), view)
    assert (cards[:, 2:] == view.seats[1].up).all()
    assert not set(cards[:, :2].ravel()) & view.seen


def test_raising_and_drawing_two_cards_suggests_three_of_a_kind():
    deal = "2c5d9hJsKc 3c3d7h8sQc"
    view = rigged("five-card-draw", deal, "call,raise 40,call,discard 8sQc,discard,raise 40").view(
        0
    )
    made = category(evaluate(held(knowing(None, "five-card-draw"), view)))
    assert (made >= Category.TRIPS).mean() > 0.5  # 3% of all hands
