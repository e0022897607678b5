"""Shares, the curve, opening and the decision rule."""

import numpy as np
import pytest

from bots.cards.hand_wired.betting.decision import BLUFF_FREQUENCY, Choice, Reason
from bots.cards.hand_wired.blueprint import POT_SHARE, SHARE_AGAINST_ONE, STARTING_RATING
from bots.cards.hand_wired.inputs.situation import Habits, Opponent
from game.cards import exact_equity, parse_cards, write_cards
from game.cards.starting_hands import HOLES
from tests.bots.cards.hand_wired.helpers import activations, thought

RIVER = "Kh7c2d9s4h"
BETTOR = Opponent(bets_now=1)
WILD = Habits(bet_frequency=0.4, fold_frequency=0.33)


@pytest.mark.parametrize("cards", ["Ts3c", "AsQd", "3s3c", "9c8c", "KsQd", "Ks9d", "7s7d"])
@pytest.mark.parametrize("a", [0, 1, 2])
def test_the_curve_is_the_share_to_the_power_of_n_plus_six_tenths_of_a(cards, a):
    for n in range(1, 10):
        others = [Opponent(bets_now=a), *[Opponent()] * (n - 1)]
        seen = thought("limit-holdem", cards, RIVER, opponents=others)
        assert seen[POT_SHARE] == pytest.approx(seen[SHARE_AGAINST_ONE] ** (n + 0.6 * a), abs=0.01)


def test_aggression_counts_twice_at_most():
    assert thought("limit-holdem", "KsQd", RIVER, opponents=[BETTOR] * 4)["exponent"] == 4 + 1.2


def test_a_set_of_aces_in_omaha_hi_lo_is_not_discounted_twice_for_a_crowd():
    assert thought("omaha-hilo", "AsAdKcQh", "Ah9cJd", street=1, opponents=3)[POT_SHARE] > 0.4


def test_a_draw_keeps_its_worth_against_a_crowd():
    nut_draw, nothing = (
        thought("limit-holdem", cards, "Kh7h2d", street=1, opponents=5)[POT_SHARE]
        for cards in ("Ah3h", "Ac3s")
    )
    assert nothing < 0.1 < 0.3 < nut_draw < 0.4


def test_the_best_high_hand_with_a_low_draw_is_worth_no_more_than_the_pot():
    assert 0.85 < thought("omaha-hilo", "As2s8c8d", "8s5sKs", street=1)[POT_SHARE] <= 1


def test_one_low_card_in_an_omaha_hand_is_no_low_draw():
    one, two = (thought("omaha-hilo", c, "2s3d7c", street=1) for c in ("AsKdQc9h", "As2dQc9h"))
    assert one["low half, 1 short with 2 to come"] == 0
    assert two["low half, 1 short with 2 to come"] > 0


def test_the_nut_low_alone_is_worth_just_under_half():
    assert 0.4 < thought("omaha-hilo", "As2dJcJh", "8d7h6cKdQd")[POT_SHARE] < 0.55


@pytest.mark.parametrize(
    ("game", "cards", "weak", "strong"),
    [
        ("stud", "9s9d2c4hJdKs6c", "3c7dTh5s", "AcAdTh5s"),
        ("five-card-stud", "9s9d2c4hJd", "3c7dTh5s", "AcAdTh5s"),
        ("razz", "As2d4c7h9dKsKc", "KdQdJh5s", "2c3d4h5s"),
    ],
)
def test_an_opponents_up_cards_move_the_share(game, cards, weak, strong):
    shares = [
        thought(game, cards, opponents=[Opponent(parse_cards(up))])[POT_SHARE]
        for up in (weak, strong)
    ]
    assert shares[0] > 0.5 > 0.3 > shares[1]


def test_starting_ratings_are_near_the_exact_equities():
    holes = HOLES[::7]
    shares = activations("limit-holdem", holes, holes[:, :0], [STARTING_RATING], street=0)[:, 0]
    exact = [exact_equity(write_cards(hole)) for hole in holes.tolist()]
    assert np.abs(shares - exact).max() < 0.06


@pytest.mark.parametrize(("behind", "opened"), [(5, 0.14), (1, 0.42)])
def test_it_opens_by_position(behind, opened):
    others = [Opponent(yet_to_act=True)] * behind
    facts = {"street": 0, "opponents": others, "pot": 30, "to_call": 20}
    reasons = activations("limit-holdem", HOLES, HOLES[:, :0], [Reason.OPEN], **facts)
    assert (reasons > 0).mean() == pytest.approx(opened, abs=0.03)


@pytest.mark.parametrize(
    ("cards", "to_call", "choice"),
    [
        ("9c8c", 40, Choice.CALL),
        ("9c8c", 1500, Choice.FOLD),
        ("Ts3c", 40, Choice.FOLD),
        ("7s7d", 100, Choice.POT_RAISE),
    ],
)
def test_it_weighs_its_share_against_the_price(cards, to_call, choice):
    facts = {"opponents": [BETTOR], "pot": 200 + to_call, "to_call": to_call}
    assert thought("no-limit-holdem", cards, RIVER, **facts).choice is choice


def test_it_calls_with_a_great_hand_when_it_may_not_raise():
    assert thought("limit-holdem", "7s7d", RIVER, to_call=40, to_raise=0).choice is Choice.CALL


def test_the_random_input_decides_a_bluff():
    chances = np.linspace(0.005, 0.995, 100)
    bets = [thought("limit-holdem", "Ts3c", RIVER, chance=x).choice != Choice.CALL for x in chances]
    assert np.mean(bets) == pytest.approx(BLUFF_FREQUENCY, abs=0.02)


def test_it_never_bluffs_a_player_who_never_folds():
    station = Opponent(habits=Habits(0, 0))
    assert (
        thought("limit-holdem", "Ts3c", RIVER, opponents=[station], chance=0).choice is Choice.CALL
    )


def test_it_believes_a_sensible_bettor_but_not_a_wild_one():
    others = [BETTOR._replace(habits=WILD), BETTOR]
    assert thought("limit-holdem", "9c8c", RIVER, opponents=others)["aggression believed"] == 1
    assert thought("limit-holdem", "9c8c", RIVER, opponents=others[:1])["aggression believed"] == 0
