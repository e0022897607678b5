import re

import pytest
from pokerkit import HandHistory

from game.cards import FORMATS, parse_cards
from game.cards.phh import write_phh, write_phhs
from tests.game.cards.hands import random_hand, rigged

CODED = [name for name, format in FORMATS.items() if format.phh_code]

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("game", CODED)
def test_pokerkit_replays_every_action_and_ends_with_the_same_stacks(game):
    for seed in range(5):
        hand, _ = random_hand(game, seed)
        history = HandHistory.loads(write_phh(hand.view(0)))
        steps = list(history.state_actions)
        # pokerkit repairs a faulty history with steps of its own, which have no text.
        assert [action for _, action in steps[1:]] == history.actions
        state = steps[-1][0]
        assert not state.status
        assert state.stacks == history.finishing_stacks


@pytest.mark.parametrize("game", CODED)
def test_an_export_names_exactly_the_cards_that_the_seat_saw(game):
    for seed in range(10):
        hand, _ = random_hand(game, seed)
        view = hand.view(1)
        named = set(re.findall("[2-9TJQKA][cdhs]", write_phh(view)))
        assert set(parse_cards("".join(named))) == view.seen


def test_a_folded_hand_stays_masked():
    history = HandHistory.loads(write_phh(rigged("limit-holdem", "AcAd", "raise 40,fold").view(0)))
    assert history.actions == ["d dh p1 ????", "d dh p2 AcAd", "p2 cbr 40", "p1 f"]


def test_names_stay_text():
    names = ["O'Hara \"x\"\nvariant = 'NT'", "Zoë 🎲 \\ \x7f"]
    history = HandHistory.loads(write_phh(rigged("limit-holdem", actions="fold").view(0), names))
    assert (history.variant, history.players) == ("FT", names[::-1])


def test_several_hands_make_one_file():
    views = [rigged("limit-holdem", actions="fold", button=button).view(0) for button in (0, 1)]
    assert [hand.seats for hand in HandHistory.loads_all(write_phhs(views))] == [[2, 1], [1, 2]]


def test_a_format_without_a_code_is_refused():
    with pytest.raises(ValueError, match="no code for five-card draw"):
        write_phh(rigged("five-card-draw").view(0))


def after_a_short_all_in(chips, actions):
    """A finished limit hand in which the second player had so many chips left on the flop."""
    actions = f"call,call,call,{actions},fold"
    hand = rigged("limit-holdem", "", actions, seats=3, button=2, stacks=[500, 20 + chips, 500])
    return HandHistory.loads(write_phh(hand.view(0)))


def test_pokerkit_replays_a_full_raise_over_half_a_bet():
    history = after_a_short_all_in(15, "call,raise 15,raise 35")
    assert list(history)[-1].stacks == history.finishing_stacks


@pytest.mark.parametrize(
    ("chips", "actions", "written"),
    [
        (5, "call,raise 5,raise 20", "p3 cbr 20"),
        (35, "raise 20,raise 35,call,raise 55", "p1 cbr 55"),
    ],
)
def test_a_raise_that_pokerkit_does_not_allow_is_written_as_played(chips, actions, written):
    history = after_a_short_all_in(chips, actions)
    assert written in history.actions
    with pytest.raises(ValueError, match="Unable to repair"):
        list(history)
