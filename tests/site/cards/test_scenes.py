import pytest

from dicepoker_site.games.cards.hand_view import HandView
from dicepoker_site.games.cards.scenes import Beat, scenes, since_last_choice
from game.cards import FORMATS, parse_action, parse_cards
from tests.game.cards.hands import random_hand, rigged

CHECKED_DOWN = "call," * 8


def seen(hand, number=1):
    return HandView(number, hand.view(0))


def lit(scene, look):
    faces = [*scene.middle.board, *(face for seat in scene.seats for face in seat.faces)]
    return {face.card for face in faces if look in face.look}


def test_each_action_has_a_scene_of_its_own():
    hand = rigged("limit-holdem", "AsAh KsKh QsQh 2c7d9h", "raise 40,fold,call,raise 20", seats=3)
    assert [scene.lines for scene in scenes(seen(hand))] == [
        ("Hand 1 is dealt.",),
        ("You raise to 40.",),
        ("Bot 1 folds.",),
        ("Bot 2 calls 20.",),
        ("Flop: two of clubs, seven of diamonds, nine of hearts.",),
        ("Bot 2 bets 20.", "Your turn: 20 to call."),
    ]


def test_a_showdown_lights_and_names_the_winning_five():
    end = scenes(seen(rigged("limit-holdem", "AsAh Kd3d 2d7d9dJcAc", CHECKED_DOWN)))[-1]
    assert end.lines == ("Bot wins 40 with a flush, king high.",)
    assert lit(end, "high") == set(parse_cards("Kd3d2d7d9d"))
    assert end.beat is Beat.SHOWDOWN


def test_a_tie_names_both_winners():
    end = scenes(seen(rigged("limit-holdem", "2c3d 2d3c AsKsQsJsTs", CHECKED_DOWN)))[-1]
    assert end.lines == ("You and Bot split 40 with a royal flush.",)


def test_a_split_pot_marks_the_high_and_the_low_apart():
    end = scenes(seen(rigged("omaha-hilo", "Ac2dJhQs KsKh9c9d Kd4h5s8cTd", CHECKED_DOWN)))[-1]
    assert end.lines == (
        "High: Bot wins 20 with three kings.",
        "Low: You win 20 with 8-5-4-2-A low.",
    )
    assert end.seats[0].hand == "Ace high · 8-5-4-2-A low"
    assert lit(end, "low") == set(parse_cards("Ac2d4h5s8c"))
    assert lit(end, "high") == set(parse_cards("KsKhKd8cTd"))


def test_each_side_pot_is_paid_in_a_scene_of_its_own():
    top, actions = "AsAh KsKh QsQh 2c7d9hJc3s", "raise 100,raise 300,call"
    hand = rigged("no-limit-holdem", top, actions, seats=3, stacks=[100, 300, 500])
    *_, side, main = scenes(seen(hand))
    assert main.lines == ("Main pot: You win 300 with a pair of aces.", *side.lines)
    assert side.lines == ("Side pot 1: Bot 1 wins 400 with a pair of kings.",)
    assert [seat.won for seat in main.seats] == [300, 400, 0]
    assert (side.beat, main.beat) == (Beat.AWARD, Beat.SHOWDOWN)


def all_in(top, stacks):
    """Everybody's whole stack goes in before the flop."""
    hand = rigged("no-limit-holdem", top, seats=len(stacks), stacks=stacks)
    while hand.actor is not None:
        legal = hand.view(hand.actor).legal
        hand.act(parse_action(f"raise {legal.max_raise_to}" if legal.can_raise else "call"))
    return seen(hand)


def test_the_last_scene_shows_every_pot_with_its_winners_cards_lit():
    end = scenes(all_in("KsKh AsAh QsQh 8s8h 4s4h 2c7d9hJc3s", [400, 100, 200, 300, 400]))[-1]
    assert end.lines == (
        "Main pot: Bot 1 wins 500 with a pair of aces.",
        "Side pot 1: You win 400 with a pair of kings.",
        "Side pot 2: You win 300 with a pair of kings.",
        "Side pot 3: You win 200 with a pair of kings.",
    )
    assert lit(end, "high") == set(parse_cards("KsKh AsAh 7d9hJc"))


def test_a_stack_grows_only_when_its_pot_is_paid():
    *_, side, main = scenes(all_in("AsAh KsKh QsQh 2c7d9hJc3s", [100, 300, 500]))
    assert [seat.stack for seat in side.seats] == [0, 400, 200]
    assert [seat.stack for seat in main.seats] == [300, 400, 200]


def test_an_empty_stack_reads_all_in_to_the_end():
    end = scenes(all_in("AsAh KsKh QsQh 2c7d9hJc3s", [100, 100, 100]))[-1]
    assert [seat.is_all_in for seat in end.seats] == [False, True, True]


def test_a_side_pot_that_the_others_gave_up_says_so():
    top, actions = "AsAh KsKh QsQh 2c7d9hJc3s", "raise 100,raise 200,call,raise 50,fold"
    hand = rigged("no-limit-holdem", top, actions, seats=3, stacks=[100, 500, 500])
    assert scenes(seen(hand))[-1].lines[1] == "Side pot 1: Bot 1 wins 200 uncontested."


@pytest.mark.parametrize(
    ("holes", "stacks", "story"),
    [
        ("AsAh KsKh QsQh", [100, 300, 300], "Won the main pot"),
        ("KsKh AsAh QsQh", [300, 100, 300], "Won a side pot"),
        ("KsKh AsAh QsQh 4s4h", [300, 100, 200, 300], "Won 2 side pots"),
        ("AsAh KsKh QsQh 4s4h", [200, 100, 300, 300], "Won the main pot and a side pot"),
        ("AsAh AcAd QsQh", [100, 100, 100], "Shared the pot"),
        ("AsAh AcAd QsQh", [100, 300, 300], "Shared the main pot"),
        ("AsAh AcAd QsQh", [300, 100, 300], "Won a side pot, shared the main pot"),
        ("AsAh KsKh QsQh", [300, 100, 300], "Won the showdown"),
        ("QsQh AsAh KsKh", [300, 100, 300], "Lost the showdown"),
    ],
)
def test_the_story_tells_a_pot_won_from_a_pot_shared(holes, stacks, story):
    assert all_in(f"{holes} 2c7d9hJc3s", stacks).story == story


def test_half_of_a_hi_lo_pot_is_a_shared_pot():
    hand = rigged("omaha-hilo", "Ac2dJhQs KsKh9c9d Kd4h5s8cTd", CHECKED_DOWN)
    assert seen(hand).story == "Shared the pot"


@pytest.mark.parametrize(
    ("actions", "button", "lines"),
    [
        ("call,raise 40,fold", 0, ["You fold.", "Bot wins 40."]),
        ("fold", 1, ["Hand 1 is dealt.", "Bot folds.", "You win 20."]),
    ],
)
def test_the_unseen_scenes_run_from_the_last_own_move_or_else_from_the_deal(actions, button, lines):
    run = since_last_choice(seen(rigged("limit-holdem", actions=actions, button=button)))
    assert [scene.lines[0] for scene in run] == lines


@pytest.mark.parametrize("game", FORMATS)
def test_every_scene_accounts_for_every_chip_and_action(game):
    for seed in range(6):
        hand, start = random_hand(game, seed, uneven=seed % 2)
        run = scenes(seen(hand))
        for scene in run:
            in_the_middle = scene.middle.pot - sum(seat.won for seat in scene.seats)
            assert sum(seat.stack for seat in scene.seats) + in_the_middle == sum(start["stacks"])
        numbered = [scene.action for scene in run if scene.action is not None]
        assert numbered == list(range(len(hand.actions)))
        assert run[-1].middle.pot == sum(pot.amount for pot in hand.result.pots)


def test_a_new_round_clears_the_last_rounds_checks():
    turn = scenes(seen(rigged("limit-holdem", actions="call," * 4)))[-1]
    assert [seat.tag for seat in turn.seats] == ["", ""]


def test_a_bots_seat_names_its_hands_briefly():
    end = scenes(seen(rigged("omaha-hilo", "9c9dJhQs Ac2d4c5d Kd4h5s8cTd", CHECKED_DOWN)))[-1]
    assert end.seats[1].hand.splitlines() == ["Two pair", "8-5 low"]


@pytest.mark.parametrize("game", FORMATS)
def test_every_decision_is_asked_for_on_the_table_as_it_stands(game):
    def check(hand):
        if hand.actor is not None:
            view = hand.view(hand.actor)
            last = scenes(HandView(1, view), since=len(view.events) - 1)[-1]
            assert last.lines[-1].startswith("Pick" if view.legal.draw else "Your turn")
            assert last.seats[view.seat].is_drawing == view.legal.draw

    for seed in range(2):
        random_hand(game, seed, uneven=seed, watch=check)


def test_the_draw_is_not_called_after_the_draw_until_it_is_over():
    hands = (rigged("five-card-draw", "", "call,call," + "discard," * n) for n in (1, 2))
    streets = [scenes(seen(hand))[-1].middle.street for hand in hands]
    assert streets == ["The draw", "After the draw"]


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("Tc7d QcTd JhAh6c6hAd", "Bot wins 40 with two pair, aces and sixes (queen kicker)."),
        ("Kc9d Kd8d KhAh6c4s2d", "You win 40 with a pair of kings (nine kicker)."),
        ("KcKs QdQc 9hAh6c4s2d", "You win 40 with a pair of kings."),
    ],
)
def test_a_kicker_is_named_when_it_decides(top, line):
    assert scenes(seen(rigged("limit-holdem", top, CHECKED_DOWN)))[-1].lines == (line,)


def test_the_first_raise_over_a_bring_in_completes_it():
    run = scenes(seen(rigged("stud", "2c3cAs 4c5cKd", "raise 20,raise 40")))
    assert [scene.lines[0] for scene in run[-2:]] == ["You complete to 20.", "Bot raises to 40."]
    assert [seat.tag for seat in run[-1].seats] == ["Complete", "Raise"]


@pytest.mark.parametrize(
    ("actions", "word"), [("", "Complete"), ("raise 20,raise 40", "Raise"), ("call,call", "Bet")]
)
def test_the_raise_button_has_the_word_for_the_moment(actions, word):
    assert seen(rigged("stud", "2c3cAs 4c5cKd", actions)).raise_word == word


@pytest.mark.parametrize(("all_in", "word", "to"), [(5, "Complete", 20), (15, "Raise", 35)])
def test_an_all_in_of_less_than_half_a_bet_is_completed(all_in, word, to):
    actions = f"call,call,call,raise {all_in}"
    table = {"seats": 3, "button": 1, "stacks": [500, 500, 20 + all_in]}
    assert seen(rigged("limit-holdem", "", actions, **table)).raise_word == word
    raised = scenes(seen(rigged("limit-holdem", "", f"{actions},raise {to}", **table)))[-1]
    assert raised.lines == (f"You {word.lower()} to {to}.",)
