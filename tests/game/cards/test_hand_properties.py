"""What holds in every hand of every format."""

import json
import random

import pytest

from game.cards import FORMATS, Kind, replay
from game.cards.formats import DOWN
from game.cards.hand import Hand
from tests.game.cards.hands import random_hand

pytestmark = pytest.mark.parametrize("game", FORMATS)


def test_chips_are_conserved_after_every_event(game):
    for seed in range(20):
        hand, start = random_hand(game, seed, uneven=seed % 2)
        for frame in replay(hand.view(0)):
            assert frame.pot + sum(seat.stack for seat in frame.seats) == sum(start["stacks"])
            assert all(seat.stack >= 0 and seat.bet >= 0 for seat in frame.seats)
        assert hand.view(0).pot == 0
        assert sum(hand.result.payoffs) == 0


def test_the_table_agrees_with_pokerkit_at_every_decision(game):
    def compare(hand):
        view, rules = hand.view(0), hand._rules
        if view.actor is not None:
            assert view.pot == rules.total_pot_amount
            for number, seat in enumerate(view.seats):
                player = view.position(number)
                assert (seat.stack, seat.bet) == (rules.stacks[player], rules.bets[player])
                assert seat.folded != rules.statuses[player]

    for seed in range(10):
        random_hand(game, seed, uneven=seed % 2, watch=compare)


def test_a_hand_resumes_from_its_deck_and_actions_as_json(game):
    for seed in range(4):
        views = []
        hand, start = random_hand(game, seed, watch=lambda h, to=views: to.append(h.view(1)))
        deck, actions = json.loads(json.dumps([start["deck"], hand.actions]))
        for done in (0, len(actions) // 2, len(actions)):
            assert Hand(**start | {"deck": deck}, actions=actions[:done]).view(1) == views[done]


def test_a_replay_shows_the_table_as_it_was(game):
    for seed in range(5):
        views = []
        random_hand(game, seed, uneven=True, watch=lambda h, to=views: to.append(h.view(1)))
        frames = replay(views[-1])
        for view in views:
            frame = frames[len(view.events) - 1]
            for field in ("cards", "board", "seats", "pot", "events"):
                assert getattr(frame, field) == getattr(view, field)


def test_no_card_is_in_two_places(game):
    for seed in range(10):
        hand, start = random_hand(game, seed)
        held = [card for seat in range(start["seats"]) for card in hand.view(seat).cards]
        cards = [*held, *hand.view(0).board]
        assert len(set(cards)) == len(cards)


def test_a_view_is_the_same_whatever_the_cards_that_it_may_not_see(game):
    """Shuffle the others' down cards among the unused ones: before a showdown, nothing changes."""
    format = FORMATS[game]
    faces = [face for street in format.streets for face in street.hole]
    for seed in range(8):
        hand, start = random_hand(game, seed)
        seats, deck = start["seats"], list(start["deck"])
        dealt = seats * len(faces)
        places = [i for i in range(len(faces), dealt) if faces[i % len(faces)] == DOWN]
        if game == "five-card-draw":
            # The others' actions name their cards, so these stand pat instead.
            hand = replayed_standing_pat(hand, start)
        places += range(dealt + format.board_size, 52)
        moved = random.Random(seed).sample([deck[i] for i in places], len(places))
        for place, card in zip(places, moved, strict=True):
            deck[place] = card
        twin = Hand(**start | {"deck": deck}, actions=hand.actions)
        assert before_showdown(twin) == before_showdown(hand)


def test_a_view_holds_only_its_own_cards_and_those_laid_open(game):
    def check(hand):
        views = [hand.view(seat) for seat in range(len(hand.view(0).seats))]
        events = views[0].events
        open_cards = {*views[0].board, *(card for event in events for card in event.up)}
        for event in events:
            if event.kind is Kind.SHOW:
                assert not views[0].seats[event.seat].folded
                open_cards |= set(event.cards)
        for view in views:
            mentioned = {card for event in view.events for card in event.cards} - {None}
            assert mentioned == view.seen == {*view.cards, *view.discards, *open_cards}
            assert all(
                e.seat == view.seat for e in view.events if set(e.cards) - {None, *open_cards}
            )

    for seed in range(3):
        random_hand(game, seed, watch=check)


def replayed_standing_pat(hand, start):
    actions = ["discard" if action.startswith("discard") else action for action in hand.actions]
    return Hand(**start, actions=actions)


def before_showdown(hand):
    frames = replay(hand.view(0))
    shown = [i for i, frame in enumerate(frames) if frame.events[-1].kind is Kind.SHOW]
    return frames[: min(shown, default=None)]
