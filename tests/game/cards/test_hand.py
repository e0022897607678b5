import random

import pytest

from game.cards import (
    CALL,
    FORMATS,
    IllegalActionError,
    Kind,
    Legal,
    discard,
    parse_action,
    raise_to,
    shuffled_deck,
    write_cards,
)
from game.cards.deck import DECK
from game.cards.hand import Hand
from tests.game.cards.hands import rigged

LIMIT_GAMES = [name for name, format in FORMATS.items() if format.betting == "fixed limit"]


def choices(hand):
    return hand.view(hand.actor).legal


def paid(hand, kind):
    return [(event.seat, event.amount) for event in hand.view(0).events if event.kind is kind]


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    hand = rigged("limit-holdem", button=1)
    assert (paid(hand, Kind.BLIND), hand.actor) == ([(1, 10), (0, 20)], 1)
    assert rigged("limit-holdem", actions="call,call", button=1).actor == 0


def test_at_a_full_table_the_blinds_sit_left_of_the_button():
    hand = rigged("limit-holdem", seats=6, button=4)
    assert (paid(hand, Kind.BLIND), hand.actor) == ([(5, 10), (0, 20)], 1)


def test_only_the_actor_is_given_choices():
    hand = rigged("limit-holdem")
    assert [hand.view(seat).legal for seat in (0, 1)] == [Legal(False, 10, 40, 40), None]


@pytest.mark.parametrize("game", LIMIT_GAMES)
def test_every_limit_round_allows_a_bet_and_three_raises(game):
    hand = rigged(game, seats=3)
    while hand.actor is not None:
        legal = choices(hand)
        assert legal.min_raise_to == legal.max_raise_to
        bet = raise_to(legal.min_raise_to) if legal.can_raise else CALL
        hand.act(discard() if legal.draw else bet)
    view = hand.view(0)
    for index, street in enumerate(view.format.streets):
        assert view.decisions(index)[-1].to == 4 * street.limit_bet


@pytest.mark.parametrize(
    ("game", "actions", "least", "most"),
    [
        ("no-limit-holdem", "", 40, 2000),
        ("no-limit-holdem", "raise 100", 180, 2000),
        ("omaha", "", 40, 70),
        ("omaha", "raise 70", 120, 230),
    ],
)
def test_a_raise_runs_from_the_last_raise_to_the_stack_or_the_pot(game, actions, least, most):
    legal = choices(rigged(game, actions=actions, seats=3))
    assert (legal.min_raise_to, legal.max_raise_to) == (least, most)


def test_a_raise_by_the_pot_is_the_pot_limit():
    view = rigged("no-limit-holdem", actions="raise 70", seats=3).view(1)
    assert [view.raise_size(fraction) for fraction in (0.01, 1, 100)] == [120, 230, 2000]
    assert view.price == 60 / 160


@pytest.mark.parametrize(("game", "bring_in", "opener"), [("stud", 0, 1), ("razz", 1, 0)])
def test_in_stud_the_worst_card_brings_it_in_and_then_the_best_cards_open(game, bring_in, opener):
    cards = "9c9d 2c3d 4c5c6c  TcTd KcKd 4d5d6d"
    hand = rigged(game, cards)
    assert sorted(paid(hand, Kind.ANTE)) == [(0, 2), (1, 2)]
    assert paid(hand, Kind.BRING_IN) == [(bring_in, 5)]
    assert choices(hand) == Legal(False, 5, 20, 20)
    assert rigged(game, cards, "call").actor == opener


def test_up_cards_are_remembered_after_a_fold():
    cards = "9c9d2c 3d4c5c6c  TcTdKc Kd4d5d6d  JcJdQc"
    seat = rigged("stud", cards, "fold", seats=3).view(0).seats[1]
    assert (seat.folded, write_cards(seat.cards), write_cards(seat.up)) == (True, "????Kc", "Kc")


def test_an_uncalled_bet_is_returned_and_no_cards_are_shown():
    hand = rigged("no-limit-holdem", actions="raise 500,fold")
    assert (paid(hand, Kind.RETURN), paid(hand, Kind.WIN)) == ([(0, 480)], [(0, 40)])
    assert (hand.result.payoffs, hand.result.shown) == ((20, -20), {})


def test_all_in_hands_are_shown_before_the_board_is_dealt():
    view = rigged("no-limit-holdem", actions="raise 2000,call").view(0)
    kinds = [event.kind for event in view.events if event.kind in (Kind.SHOW, Kind.BOARD)]
    assert kinds == [Kind.SHOW] * 2 + [Kind.BOARD] * 3


def test_a_draw_replaces_the_discards_and_tells_others_only_how_many():
    hand = rigged("five-card-draw", "AcAd2c3d7h KcKd4c5d9h AhAs8c", "call,call,discard")
    hand.act(parse_action("discard 2c3d7h"))
    assert write_cards(hand.view(0).cards) == "AcAdAhAs8c"
    thrown = [event.cards for event in hand.view(1).events if event.kind is Kind.DISCARD]
    assert thrown == [(), (None,) * 3]


def test_when_the_deck_runs_out_nobody_gets_their_own_discards_back():
    before = random.getstate()
    deck = shuffled_deck()
    hand = Hand(FORMATS["five-card-draw"], 6, 0, deck, ["call"] * 6)
    while choices(hand).draw:
        hand.act(discard(hand.view(hand.actor).cards))
    views = [hand.view(seat) for seat in range(6)]
    assert len({card for view in views for card in view.cards}) == 30
    assert not any(set(view.cards) & set(view.discards) for view in views)
    resumed = Hand(FORMATS["five-card-draw"], 6, 0, deck, hand.actions)
    assert [resumed.view(seat) for seat in range(6)] == views
    assert random.getstate() == before


def test_seven_stud_players_all_get_seven_cards():
    hand = rigged("stud", actions="call," * (6 + 4 * 7), seats=7)
    assert [len(cards) for cards in hand.result.shown.values()] == [7] * 7


def test_a_forfeit_folds_even_when_checking_is_free():
    assert rigged("limit-holdem", actions="call,forfeit").result.payoffs == (20, -20)


def test_a_forfeit_at_the_draw_stands_pat():
    hand = rigged("five-card-draw", actions="call,call,forfeit,discard,forfeit")
    assert hand.result.payoffs == (20, -20)


def test_the_last_claim_on_a_side_pot_cannot_be_forfeited():
    actions = "raise 40,raise 60,call,forfeit,forfeit"
    hand = rigged("limit-holdem", "AcAd KcKd QcQd", actions, seats=3, stacks=[40, 500, 500])
    assert hand.result.payoffs == (80, -60, -20)


@pytest.mark.parametrize(
    ("game", "before", "action", "reason"),
    [
        ("limit-holdem", "call", "fold", "checking is free"),
        ("limit-holdem", "", "raise 60", "exactly 40"),
        ("limit-holdem", "raise 40,raise 60,raise 80", "raise 100", "No further raise"),
        ("limit-holdem", "", "discard", "only at the draw"),
        ("limit-holdem", "fold", "call", "hand is over"),
        ("no-limit-holdem", "", "raise 39", "between 40 and 2000"),
        ("no-limit-holdem", "", "raise 2001", "between 40 and 2000"),
        ("no-limit-holdem", "", "raise 50.5", "whole number"),
        ("no-limit-holdem", "", "raise -40", "whole number"),
        ("no-limit-holdem", "", "raise " + "9" * 5000, "whole number"),
        ("no-limit-holdem", "", "dance", "An action is"),
        ("five-card-draw", "call,call", "call", "This is the draw"),
        ("five-card-draw", "call,call", "discard As", "cards that you hold"),
        ("five-card-draw", "call,call", "discard 3d3d", "appears twice"),
    ],
    ids=lambda value: value[:20],
)
def test_an_illegal_action_gets_its_reason_and_changes_nothing(game, before, action, reason):
    hand = rigged(game, actions=before)
    state = hand.view(0), hand.view(1), list(hand.actions)
    with pytest.raises(IllegalActionError, match=reason):
        hand.act(parse_action(action))
    assert (hand.view(0), hand.view(1), hand.actions) == state


def test_a_bot_cannot_bet_half_a_chip_or_discard_a_card_twice():
    with pytest.raises(IllegalActionError, match="whole number"):
        rigged("no-limit-holdem").act(raise_to(50.5))
    with pytest.raises(IllegalActionError, match="only once"):
        rigged("five-card-draw", actions="call,call").act(discard([5, 5]))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"seats": 11}, "seats 2 to 10 players, not 11"),
        ({"button": 2}, "from 0 to 1, not 2"),
        ({"deck": [0] * 52}, "each of the cards"),
        ({"stacks": [2000, 0]}, "at least 20 chips"),
    ],
)
def test_an_impossible_table_is_refused(change, reason):
    start = {"format": FORMATS["limit-holdem"], "seats": 2, "button": 0, "deck": DECK}
    with pytest.raises(ValueError, match=reason):
        Hand(**start | change)
