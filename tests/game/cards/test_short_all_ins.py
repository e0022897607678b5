"""All-ins for less than a full bet or raise."""

import random
from collections import Counter

import pytest

from game.cards import CALL, FOLD, FORMATS, Betting, Kind, Legal, discard, raise_to
from game.cards.deck import DECK
from game.cards.formats import Edition
from game.cards.hand import Hand
from tests.game.cards.hands import rigged


def on_the_flop(game, left, actions, **options):
    """Everyone limps, and has `left` chips behind. They then act in that order."""
    seats = len(left)
    stacks = [20 + chips for chips in left]
    hand = rigged(game, "", "call," * seats + actions, seats, seats - 1, stacks, **options)
    return hand.view(hand.actor).legal


@pytest.mark.parametrize(
    ("left", "actions", "to_call", "to"),
    [
        # Half a bet or more is a bet.
        ([500, 15, 500], "call,raise 15", 15, 35),
        ([500, 10, 500], "call,raise 10,call", 10, 30),
        ([500, 35, 500], "raise 20,raise 35,call", 15, 55),
        ([500, 30, 500], "raise 20,raise 30,call", 10, 50),
        # Less is completed, by those who have not acted.
        ([500, 5, 500], "call,raise 5", 5, 20),
        ([500, 9, 500], "call,raise 9,call", 9, 0),
        ([500, 29, 500], "raise 20,raise 29", 29, 40),
        ([500, 29, 500], "raise 20,raise 29,call", 9, 0),
        ([500, 5, 500], "call,raise 5,raise 20", 20, 40),
        # Two that add up to half a bet reopen it, except for whoever called in between.
        ([500, 26, 500, 32], "raise 20,raise 26,call,raise 32", 12, 52),
        ([500, 26, 500, 32], "raise 20,raise 26,call,raise 32,call", 6, 0),
        # Only full bets count towards the cap.
        ([5, 500, 500], "raise 5,raise 20,raise 40,raise 60", 20, 80),
        ([5, 500, 500], "raise 5,raise 20,raise 40,raise 60,raise 80", 20, 0),
        ([10, 500, 500], "raise 10,raise 30,raise 50,raise 70", 20, 0),
    ],
)
def test_in_fixed_limit_half_a_bet_counts_as_a_bet(left, actions, to_call, to):
    assert on_the_flop("limit-holdem", left, actions) == Legal(False, to_call, to, to)


@pytest.mark.parametrize(
    ("game", "left", "actions", "choices"),
    [
        ("no-limit-holdem", [500, 19, 500], "call,raise 19", (19, 39, 500)),
        ("no-limit-holdem", [500, 19, 500], "call,raise 19,call", (19, 0, 0)),
        ("no-limit-holdem", [500, 199, 500], "raise 100,raise 199", (199, 299, 500)),
        ("no-limit-holdem", [500, 199, 500], "raise 100,raise 199,call", (99, 0, 0)),
        ("no-limit-holdem", [500, 200, 500], "raise 100,raise 200,call", (100, 300, 500)),
        (
            "no-limit-holdem",
            [500, 125, 500, 200],
            "raise 100,raise 125,call,raise 200",
            (100, 300, 500),
        ),
        (
            "no-limit-holdem",
            [500, 125, 500, 200],
            "raise 100,raise 125,call,raise 200,call",
            (75, 0, 0),
        ),
        ("omaha", [500, 5, 500], "call,raise 5", (5, 25, 75)),
        ("omaha", [500, 5, 500], "call,raise 5,call", (5, 0, 0)),
    ],
)
def test_in_no_limit_and_pot_limit_only_a_full_raise_reopens(game, left, actions, choices):
    assert on_the_flop(game, left, actions) == Legal(False, *choices)


def test_a_short_raise_of_the_blind_leaves_a_limper_no_raise_but_the_blind_its_option():
    table = {"seats": 4, "stacks": [30, 500, 500, 500]}
    blind = rigged("no-limit-holdem", "", "call,raise 30,fold", **table).view(2)
    limper = rigged("no-limit-holdem", "", "call,raise 30,fold,call", **table).view(3)
    assert (blind.legal, limper.legal) == (Legal(False, 10, 50, 500), Legal(False, 10))


def test_an_all_in_that_nearly_completes_the_bring_in_is_the_bet():
    cards = "9c9d2c 3d4c5c6c  TcTdKc Kd4d5d6d  JcJdQc"
    hand = rigged("stud", cards, "call,raise 18", seats=3, stacks=[500, 500, 20])
    assert hand.view(0).legal == Legal(False, 13, 38, 38)


@pytest.mark.parametrize(
    ("game", "left", "actions", "choices"),
    [
        ("limit-holdem", [500, 5, 500], "call,raise 5", (5, 25, 25)),
        ("limit-holdem", [500, 35, 500], "raise 20,raise 35,call", (15, 0, 0)),
        ("no-limit-holdem", [500, 19, 500], "call,raise 19,call", (19, 39, 500)),
    ],
)
def test_the_first_edition_keeps_its_own_rules(game, left, actions, choices):
    assert on_the_flop(game, left, actions, edition=Edition.FIRST) == Legal(False, *choices)


def plain_choices(view):
    """The rule book, applied to the round's events from its start. It does not use pokerkit."""
    is_limit = view.format.betting is Betting.FIXED_LIMIT
    size = view.format.streets[view.street].limit_bet if is_limit else 20
    counted = [20] if view.street == 0 and not view.format.stud else []
    highest = max(counted, default=0)
    since_my_turn = None  # what others have added to the bet since this seat last chose
    for event in view.decisions(view.street):
        if event.kind in (Kind.BET, Kind.RAISE):
            if since_my_turn is not None:
                since_my_turn += event.to - highest
            if not is_limit:
                size = max(size, event.to - highest)
            elif event.to >= max(counted, default=0) + size / 2:
                counted.append(event.to)
        highest = max(highest, event.to)
        if event.seat == view.seat:
            since_my_turn = 0

    highest, all_in = max(seat.bet for seat in view.seats), view.me.bet + view.me.stack
    to_call = min(highest, all_in) - view.me.bet
    rivals = [view.seats[seat].bet + view.seats[seat].stack for seat in view.opponents]
    if all_in <= highest or max(rivals) <= highest:
        return "no chips", Legal(False, to_call)
    if is_limit and len(counted) == 4:
        return "capped", Legal(False, to_call)
    if since_my_turn is not None and since_my_turn < (size / 2 if is_limit else size):
        return "not reopened", Legal(False, to_call)
    least = (max(counted, default=0) if is_limit else highest) + size
    most = {
        Betting.FIXED_LIMIT: least,
        Betting.POT_LIMIT: highest + view.pot + to_call,
        Betting.NO_LIMIT: all_in,
    }[view.format.betting]
    case = "short raise before" if least < highest + size or 0 < to_call < size / 2 else "usual"
    return case, Legal(False, to_call, min(least, all_in), min(most, all_in))


@pytest.mark.parametrize("game", FORMATS)
def test_every_choice_is_that_of_a_plain_model_of_the_rules(game):
    format, rng, cases = FORMATS[game], random.Random(game), Counter()
    for _ in range(200):
        seats = rng.randint(3, 6)
        # Short stacks lie close together, so that their all-ins follow one another.
        short = rng.randint(20, 130)
        stacks = [rng.choice([short + rng.randrange(25), 400]) for _ in range(seats)]
        hand = Hand(format, seats, rng.randrange(seats), rng.sample(DECK, 52), stacks=stacks)
        while hand.actor is not None:
            view = hand.view(hand.actor)
            if (legal := view.legal).draw:
                hand.act(discard())
                continue
            case, expected = plain_choices(view)
            assert legal == expected, (stacks, hand.actions)
            cases[case] += 1
            raises = [raise_to(legal.min_raise_to), raise_to(min(legal.max_raise_to, short + 25))]
            raises = [each for each in raises if each.amount >= legal.min_raise_to > 0]
            hand.act(rng.choice([CALL] * 4 + raises * 2 + [FOLD] * legal.can_fold))
        assert sum(hand.result.payoffs) == 0
    assert cases["not reopened"]
    assert cases["short raise before"]
    assert bool(cases["capped"]) == (format.betting is Betting.FIXED_LIMIT)
