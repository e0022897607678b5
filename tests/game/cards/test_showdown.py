from fractions import Fraction

import pokerkit
import pytest

from game.cards import FORMATS, Kind, Ranking, write_cards
from game.cards.formats import Edition
from tests.game.cards.hands import random_hand, rigged

HAND_TYPES = {
    "omaha": [pokerkit.OmahaHoldemHand],
    "omaha-hilo": [pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand],
    "stud-hilo": [pokerkit.StandardHighHand, pokerkit.EightOrBetterLowHand],
    "razz": [pokerkit.RegularLowHand],
}


def settle_chip_by_chip(game, view):
    """Exact payoffs, with no notion of a pot: everyone's nth chip goes to the best who paid n."""
    paid = [0] * len(view.seats)
    for event in view.events:
        if event.amount and event.kind not in (Kind.RETURN, Kind.WIN):
            paid[event.seat] += event.amount
    board = write_cards(view.board)
    rankings = []
    for hand_type in HAND_TYPES.get(game, [pokerkit.StandardHighHand]):
        hands = {
            seat: hand_type.from_game_or_none(write_cards(cards), board)
            for seat, cards in view.result.shown.items()
        }
        order = sorted(hand for hand in hands.values() if hand)
        rankings.append({seat: order.index(hand) for seat, hand in hands.items() if hand})

    payoffs = [Fraction(-chips) for chips in paid]
    for chip in range(1, max(paid) + 1):
        payers = [seat for seat, chips in enumerate(paid) if chips >= chip]
        contests = [{s: places[s] for s in payers if s in places} for places in rankings]
        contests = [contest for contest in contests if contest]
        for contest in contests:
            winners = [seat for seat in contest if contest[seat] == max(contest.values())]
            for seat in winners:
                payoffs[seat] += Fraction(len(payers), len(contests) * len(winners))
    return payoffs


@pytest.mark.parametrize("game", FORMATS)
def test_uneven_stacks_are_paid_as_an_independent_settlement_pays_them(game):
    side_pots = 0
    for seed in range(40 if game == "stud-hilo" else 15):
        hand, _ = random_hand(game, seed, uneven=True)
        result = hand.result
        if result.shown:
            side_pots += len(result.pots) - 1
            # Only a divided pot can leave odd chips: fewer than the ways in which it is divided.
            odd_chips = sum(sum(len(a.winners) for a in pot.awards) - 1 for pot in result.pots)
            exact = settle_chip_by_chip(game, hand.view(0))
            assert result.payoffs == pytest.approx(exact, abs=odd_chips)
    assert side_pots >= 5


def test_a_low_outside_a_side_pot_does_not_halve_it():
    cards = "Ac2c9dTd KcKdQhJh 9c9hQsJs 3h4d8sKhTs"
    actions = "raise 40,raise 60,call" + ",call" * 6
    result = rigged("omaha-hilo", cards, actions, seats=3, stacks=[40, 500, 500]).result
    main, side = result.pots
    assert [(award.ranking, award.winners) for award in main.awards] == [
        (Ranking.HIGH, (1,)),
        (Ranking.EIGHT_LOW, (0,)),
    ]
    assert [(award.winners, award.amounts) for award in side.awards] == [((1,), (40,))]
    assert result.payoffs == (20, 40, -60)


def test_odd_chips_go_to_the_winner_nearest_the_buttons_left():
    actions = "call,call,fold" + ",call" * 10
    hand = rigged("limit-holdem", "2c2d 3c3d 4c4d 5c5d AsKsQsJsTs", actions, seats=4)
    (award,) = hand.result.pots[0].awards
    assert (award.winners, award.amounts) == ((2, 3, 0), (24, 23, 23))


@pytest.mark.parametrize(
    ("edition", "amounts"), [(Edition.WSOP, (47, 47, 46)), (Edition.FIRST, (48, 46, 46))]
)
def test_two_odd_chips_go_one_each_except_in_the_first_edition(edition, amounts):
    actions = "call,call,call,call,raise 20,fold,call,call" + ",call" * 6
    cards = "2c2d 3c3d 4c4d 5c5d AsKsQsJsTs"
    (pot,) = rigged("limit-holdem", cards, actions, seats=4, edition=edition).result.pots
    assert (pot.amount, pot.awards[0].winners, pot.awards[0].amounts) == (140, (1, 3, 0), amounts)
