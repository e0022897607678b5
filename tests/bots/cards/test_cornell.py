import numpy as np
import pytest

import bots
from bots.cards.cornell import BOTS
from bots.cards.cornell.estimates import count_outs
from bots.cards.cornell.groups import GROUP_OF_HAND, GROUP_OF_HOLE, GROUP_SIZES, match_ups
from game.cards import CALL, FOLD, Move, exact_equity, parse_cards, write_cards
from game.cards.starting_hands import HOLES
from tests.bots.cards.ranges import read_range
from tests.game.cards.hands import rigged
from tests.game.cards.reference import REFERENCE

GAME = "limit-holdem"
NAMES = [bot.name for bot in BOTS]
# Seat 0 is the big blind, and first to act on the flop of the published example.
EXAMPLE = "AdQc 7s7d 3h4cJh"


def view_of(cards="", actions="", **table):
    hand = rigged(GAME, cards, actions, **table)
    return hand.view(hand.actor)


def history(raises, folds, seat=1):
    """Finished hands in which seat 0 opened from the button."""
    played = ["raise 40,fold"] * raises + ["fold"] * folds
    return [rigged(GAME, actions=actions).view(seat) for actions in played]


def trained(name, views):
    bot = bots.create(name, GAME, seed=1)
    for view in views:
        bot.observe(view)
    return bot


def test_the_family_plays_limit_holdem_only():
    assert len(NAMES) == 9
    assert set(NAMES) <= set(bots.available(GAME))
    assert not set(NAMES) & set(bots.available("no-limit-holdem"))


def test_the_groups_are_sklansky_and_malmuths():
    known = REFERENCE["sklansky_malmuth"]["groups"]
    assert {hand: int(group) - 1 for group in known for hand in known[group]} == GROUP_OF_HAND


def test_each_group_fares_against_a_random_hand_as_exact_equities_say():
    equities = np.array([exact_equity(write_cards(hole)) for hole in HOLES])
    exact = np.bincount(GROUP_OF_HOLE, equities) / np.bincount(GROUP_OF_HOLE)
    assert match_ups() @ GROUP_SIZES == pytest.approx(exact, abs=0.012)


def test_the_full_search_is_the_exact_equity_to_the_power_of_the_opponents():
    bot, equity = trained("probabilistic", []), REFERENCE["billings"]["equity"]
    assert bot.chance_to_win(view_of(EXAMPLE, "call,call", button=1)) == pytest.approx(equity)
    three_way = view_of("AdQc 7s7d 8s8d 3h4cJh", "call,call,call", seats=3, button=2)
    assert bot.chance_to_win(three_way) == pytest.approx(equity**2)


def test_look_ahead_sees_one_card():
    later = np.sum(REFERENCE["billings"]["one_card"]["matrix"], axis=0)
    chance = trained("look-ahead", []).chance_to_win(view_of(EXAMPLE, "call,call", button=1))
    assert chance == pytest.approx(later @ [1, 0.5, 0] / later.sum())


@pytest.mark.parametrize(
    ("board", "chance"),
    [("Kh9h2c", 1 - 38 / 47 * 37 / 46), ("Kh9h2cQs", 9 / 46), ("Kh9h2cQsJd", 0)],
)
def test_a_flush_draw_has_nine_outs_against_aces(board, chance):
    chances = count_outs(parse_cards("4h7h"), parse_cards(board))
    (row,) = np.flatnonzero((HOLES[chances.holes] == parse_cards("AcAd")).all(axis=1))
    assert chances.of_winning[row] == pytest.approx(chance)


@pytest.mark.parametrize("name", NAMES)
def test_aces_are_played_and_seven_two_folded_from_the_first_of_ten_seats(name):
    bot = trained(name, [])
    assert bot.act(view_of("AcAd", seats=10, button=7)) != FOLD
    assert bot.act(view_of("7c2d", seats=10, button=7)) == FOLD


def test_a_hand_that_is_behind_but_priced_in_calls():
    assert trained("probabilistic", []).act(view_of("7c2d")) == CALL


def test_preflop_probabilistic_raises_with_nothing_after_the_flop():
    view = view_of("7c2d 8s8d AhKhQs", "call,call,raise 20")
    assert trained("preflop-probabilistic", []).act(view).move is Move.RAISE


@pytest.mark.parametrize("name", NAMES)
def test_only_mixed_bots_call_with_one_good_hand_in_five(name):
    bot, view = trained(name, []), view_of("AcAd")
    calls = np.mean([bot.act(view) == CALL for _ in range(400)])
    assert calls == (pytest.approx(0.2, abs=0.05) if name.endswith("mixed") else 0)


def test_a_rare_raise_means_a_good_hand_and_a_constant_one_means_nothing():
    now = rigged(GAME, actions="raise 40").view(0)
    tight, wild = read_range(history(4, 46, 0), now), read_range(history(50, 0, 0), now)
    assert (tight["AA"], tight["72o"], tight["A5s"]) == pytest.approx((1, 0.05, 0.05))
    assert min(wild.values()) > 0.9


def test_a_call_from_someone_who_also_raises_is_not_the_best_hand():
    weights = read_range(history(20, 20, 0), rigged(GAME, actions="call").view(0))
    assert weights["AA"] == 0.05


def test_the_range_does_not_depend_on_anyones_cards():
    def reading(cards):
        return read_range(history(4, 20, 0), rigged(GAME, cards, "raise 40,call").view(0))

    assert reading("AcAd KcKd 2h7s9d") == reading("7c2d AsAh KhKsKd")


def test_the_shown_range_is_the_one_that_the_modeler_uses():
    hand = rigged(GAME, actions="raise 40")
    model = trained("full-modeler", history(4, 20)).model
    assert model.hand_weights(hand.view(1), 0) == read_range(history(4, 20, 0), hand.view(0))


@pytest.mark.parametrize(
    ("name", "streets"),
    [("fast-look-ahead", []), ("preflop-modeler", [0]), ("full-modeler", [0, 1])],
)
def test_a_modeler_fears_a_tight_raiser_on_the_streets_that_it_models(name, streets):
    views = [view_of("AcAd 8s8d Kh7c2s", actions) for actions in ("raise 40", "raise 40,call")]
    wary, bold = trained(name, history(2, 40)), trained(name, history(40, 0))
    feared = [v.street for v in views if wary.chance_to_win(v) < bold.chance_to_win(v) - 0.05]
    assert feared == streets
