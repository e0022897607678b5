from collections import Counter

import pytest

import bots
from bots.cards.drawing import usual_discards
from game.cards import parse_cards, write_cards
from tests.game.cards.hands import rigged


def frequencies(name, hand, tries=1800):
    bot, view = bots.create(name, hand.format.name, seed=1), hand.view(hand.actor)
    counts = Counter(str(bot.act(view)) for _ in range(tries))
    return {action: count / tries for action, count in counts.items()}


def test_random_picks_a_kind_of_action_and_then_a_size():
    sizes = {f"raise {size}": 1 / 9 for size in (40, 60, 2000)}
    expected = pytest.approx({"fold": 1 / 3, "call": 1 / 3, **sizes}, abs=0.035)
    assert frequencies("random", rigged("no-limit-holdem")) == expected


def test_random_never_folds_for_free():
    expected = pytest.approx({"call": 0.5, "raise 40": 0.5}, abs=0.035)
    assert frequencies("random", rigged("limit-holdem", actions="call")) == expected


def test_random_discards_any_set_of_cards_equally_often():
    discards = frequencies("random", rigged("five-card-draw", actions="call,call"))
    assert list(discards.values()) == pytest.approx([1 / 32] * 32, abs=0.015)


def test_aggressive_raises_until_the_cap_and_then_calls():
    assert frequencies("aggressive", rigged("limit-holdem"), 1) == {"raise 40": 1}
    capped = rigged("limit-holdem", actions="raise 40,raise 60,raise 80")
    assert frequencies("aggressive", capped, 1) == {"call": 1}


def test_caller_calls_an_all_in():
    assert frequencies("caller", rigged("no-limit-holdem", actions="raise 2000"), 1) == {"call": 1}


@pytest.mark.parametrize(
    ("hand", "thrown"),
    [
        ("5c6d7h8s9c", ""),
        ("5c5d7h7sKc", "Kc"),
        ("5c5d2h9sKc", "2h9sKc"),
        ("2h5h9hJhKc", "Kc"),
        ("5c6d7h8sKc", "Kc"),
        ("2c5d9hJsKc", "2c5d9h"),
    ],
)
def test_the_rule_of_thumb_for_drawing(hand, thrown):
    assert write_cards(usual_discards(parse_cards(hand))) == thrown
