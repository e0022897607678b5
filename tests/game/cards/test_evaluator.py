from itertools import chain, combinations

import numpy as np
import pokerkit
import pytest
from phevaluator import evaluate_cards

from game.cards import (
    FORMATS,
    NO_LOW,
    Category,
    Ranking,
    category,
    evaluate,
    hand_strengths,
    parse_cards,
    pot_shares,
    write_cards,
)
from tests.game.cards.reference import REFERENCE


def random_hands(count, size, cards=range(52)):
    decks = np.tile(list(cards), (count, 1))
    return np.random.default_rng(size).permuted(decks, axis=1)[:, :size]


def places(values):
    """Each value's place among the distinct values, so that two scales can be compared."""
    place = {value: index for index, value in enumerate(sorted(set(values)))}
    return [place[value] for value in values]


def test_all_five_card_hands_fall_into_the_known_categories():
    every_hand = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.int8)
    strengths = evaluate(every_hand.reshape(-1, 5))
    known = REFERENCE["category_counts"]
    counts = np.bincount(category(strengths))
    assert {kind.name.lower(): counts[kind] for kind in Category} == known["five"]
    assert len(np.unique(strengths)) == known["five_distinct_values"]


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize(
    "cards", [range(52), range(32, 52), range(0, 52, 2)], ids=["deck", "five ranks", "two suits"]
)
def test_highs_are_ordered_as_phevaluator_orders_them(size, cards):
    hands = random_hands(15_000, size, cards)
    theirs = [-evaluate_cards(*hand) for hand in hands.tolist()]
    assert places(evaluate(hands).tolist()) == places(theirs)


@pytest.mark.parametrize(
    ("game", "index", "hand_type", "cards"),
    [
        ("razz", 0, pokerkit.RegularLowHand, range(52)),
        ("razz", 0, pokerkit.RegularLowHand, range(36, 52)),
        ("stud-hilo", 1, pokerkit.EightOrBetterLowHand, [*range(32), *range(48, 52)]),
        ("omaha", 0, pokerkit.OmahaHoldemHand, range(52)),
        ("omaha", 0, pokerkit.OmahaHoldemHand, range(0, 52, 2)),
        ("omaha-hilo", 1, pokerkit.OmahaEightOrBetterLowHand, [*range(32), *range(48, 52)]),
    ],
)
def test_lows_and_omaha_hands_are_ordered_as_pokerkit_orders_them(game, index, hand_type, cards):
    format = FORMATS[game]
    deals = random_hands(200, format.hole_size + format.board_size, cards)
    holes, boards = np.split(deals, [format.hole_size], axis=1)
    ours = hand_strengths(format, holes, boards)[index]
    theirs = [
        hand_type.from_game_or_none(write_cards(hole), write_cards(board))
        for hole, board in zip(holes, boards, strict=True)
    ]
    assert (ours == NO_LOW).tolist() == [hand is None for hand in theirs]
    assert places(ours[ours != NO_LOW].tolist()) == places([hand for hand in theirs if hand])


def test_a_single_hand_needs_no_batch():
    assert category(evaluate(parse_cards("2h5h9hJhKh"))) == Category.FLUSH


def test_short_hands_compare_with_their_like():
    assert evaluate(parse_cards("2c2d")) > evaluate(parse_cards("AsKs"))
    lows = evaluate([parse_cards(hand) for hand in ("As2s", "KsQs", "AcAd")], Ranking.RAZZ_LOW)
    assert lows[0] > lows[1] > lows[2]


def test_eight_cards_are_refused():
    with pytest.raises(ValueError, match="at most 7 cards"):
        evaluate(range(8))


@pytest.mark.parametrize(
    ("game", "holes", "board", "shares"),
    [
        ("limit-holdem", ["AcKd", "AdKc", "2c2d"], "AsKh7c8d3s", [0.5, 0.5, 0]),
        ("omaha", ["Ah2c3d9s", "4h5hKcKd"], "6hThJhQh2s", [0, 1]),
        ("omaha-hilo", ["Ac2cKdKs", "Ad2dQsJs"], "3h5h8sKc9d", [0.75, 0.25]),
        ("omaha-hilo", ["Ac2cQdJd", "KdKsQsJs"], "3h5h9sKc9d", [0, 1]),
        ("razz", ["Ac2c3c4c5cKdKs", "Ad2d3d4d6sQsJs"], "", [1, 0]),
    ],
)
def test_a_pot_is_shared_by_the_rules_of_its_format(game, holes, board, shares):
    holes = [parse_cards(hole) for hole in holes]
    assert pot_shares(FORMATS[game], holes, parse_cards(board)).tolist() == shares


@pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)
def test_a_batch_of_showdowns_is_shared_as_each_would_be_alone(format):
    deals = random_hands(40, 3 * format.hole_size + format.board_size)
    holes, boards = np.split(deals, [3 * format.hole_size], axis=1)
    holes = holes.reshape(40, 3, -1)
    alone = [pot_shares(format, *deal) for deal in zip(holes, boards, strict=True)]
    assert np.array_equal(pot_shares(format, holes, boards), alone)
    assert np.allclose(np.sum(alone, axis=1), 1)
