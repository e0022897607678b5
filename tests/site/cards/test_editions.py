"""A stored hand keeps the rules that it was dealt under."""

import json

import pytest

from dicepoker_site.games.cards.deal import Deal
from game.cards import CALL, write_cards
from game.cards.deck import DECK

# Everyone limps, and on the flop a check is followed by an all-in of 5.
OPEN_HAND = {"turn": 2, "stacks": [500, 25, 500], "actions": ["call"] * 4 + ["raise 5"]}


@pytest.mark.parametrize(
    ("dealt", "raise_to"),
    [
        ({"game": "limit-holdem", "deck": write_cards(DECK)}, 25),
        (vars(Deal.shuffled("limit-holdem", 2, seats=3, uneven=True)), 20),
    ],
    ids=["names no edition", "dealt today"],
)
def test_an_open_hand_is_played_on_and_saved_by_its_own_rules(dealt, raise_to):
    deal = Deal.load(dealt | OPEN_HAND)
    hand = deal.resume()
    assert hand.view(2).legal.min_raise_to == raise_to
    hand.act(CALL)
    saved = Deal.load(json.loads(json.dumps(deal.step(hand).details)))
    assert saved.view(0).legal.can_raise == (raise_to == 25)
