import json
import re

import numpy as np
import pytest

from bots.cards.contest import CardContest
from bots.cards.simple import Aggressive, Random
from bots.entry import BuiltIn
from bots.submissions.cards.codec import IsolatedPlayer
from bots.submissions.isolation.process import Process
from game.cards import FORMATS, Kind, match, parse_action, write_cards
from game.cards.deck import stacked_deck
from game.cards.hand import Hand
from game.tournament import derive_seed
from tests.bots.submissions.cards.helpers import (
    ACT,
    AGGRESSIVE,
    CALLER,
    function,
    limits,
    play,
    printed,
    reason,
)
from tests.bots.submissions.helpers import FOUR_UP, linux_only, require_sandbox

ANYTHING = """
    import random
    def act(turn):
        if "discard" in turn.legal:
            return "discard", random.sample(turn.cards, random.randrange(6))
        return random.choice([*turn.legal, "call", "call"])
    def observe(hand):
        assert hand.payoff == hand.payoffs[hand.seat] and sum(hand.payoffs) == 0
"""


@pytest.fixture
def sent(monkeypatch):
    """Every request, by the process that it went to."""
    requests, ask = {}, Process.ask

    def noting(process, request, *terms):
        requests.setdefault(process, []).append(request)
        return ask(process, request, *terms)

    monkeypatch.setattr(Process, "ask", noting)
    return requests


class PatAggressive(Aggressive):
    def act(self, view):
        return parse_action("discard") if view.choices.draw else super().act(view)


@pytest.mark.parametrize("game", FORMATS)
def test_a_function_plays_exactly_like_the_same_built_in_bot(game):
    pairing = play(AGGRESSIVE, game, hands=12, seats=3)
    expected = match.play_match(FORMATS[game], PatAggressive, Random, 12, seed=1, seats=3)
    assert (pairing.mean, pairing.ci95) == (expected.mean, expected.ci95)


def test_it_plays_in_the_sandbox_too():
    require_sandbox()
    assert play(AGGRESSIVE, sandbox=True) == play(AGGRESSIVE)


@pytest.mark.parametrize("game", FORMATS)
def test_no_hidden_card_is_ever_sent(game, sent):
    """Judged by the dealer's own piles, not by a view."""
    format, rng = FORMATS[game], np.random.default_rng(5)
    with IsolatedPlayer.running(function(ANYTHING), "them", 1, 25, limits()) as player:
        [requests] = sent.values()
        for _ in range(25):
            seats = int(rng.integers(2, 5))
            own, other = int(rng.integers(seats)), Random(int(rng.integers(99)))
            hand = Hand(format, seats, int(rng.integers(seats)), rng.permutation(52).tolist())
            while hand.actor is not None:
                requests.clear()
                action = (player if hand.actor == own else other).act(hand.view(hand.actor))
                assert cards_in(requests) == (known_to(own, hand) if requests else set())
                hand.act(action)
            requests.clear()
            player.observe(hand.view(own))
            player.ask(b"", 0)
            assert cards_in(requests) == known_to(own, hand)


def cards_in(requests):
    texts = [request[request.index(b'{"cards"') :].decode() for request in requests]
    return set(re.findall("[2-9TJQKA][cdhs]", re.sub(r':[^" ]+"', "", "".join(texts))))


def known_to(own, hand):
    seats = range(len(hand.view(own).seats))
    live = [seat for seat in seats if not hand.view(seat).me.folded]
    faces = [face for street in hand.format.streets for face in street.hole]
    known = list(hand.view(own).board)
    for seat in seats:
        events = [e for e in hand.view(seat).events if e.kind is Kind.DEAL and e.seat == seat]
        dealt = [card for event in events for card in event.cards]
        known += dealt if seat == own else [c for c, up in zip(dealt, faces, strict=False) if up]
        if hand.result and len(live) > 1 and seat in live:
            known += hand.view(seat).cards
    return {write_cards([card]) for card in known}


def told(game, top, actions, seat):
    """What a function is given after these actions, as a dictionary."""
    source = f"import json\ndef observe(it): print(json.dumps(it._asdict()))\n{ACT}"
    hand = Hand(FORMATS[game], 2, 0, stacked_deck(top), actions)
    entry = function(source + "    observe(turn); return 'call'")
    with IsolatedPlayer.running(entry, "bob", 1, 1, limits()) as player:
        (player.observe if hand.result else player.act)(hand.view(seat))
        return json.loads(player.finish())


def test_a_turn_has_the_facts_of_the_table():
    actions = ["raise 60", "call", "raise 100"]
    assert told("no-limit-holdem", "AsTd KcKd 7hTh2c", actions, seat=0) == {
        **{"cards": ["As", "Td"], "board": ["7h", "Th", "2c"], "category": 1},
        **{"situation": "AsTd7hTh2c:r60c/r100", "legal": ["fold", "call", "raise"]},
        **{"pot": 220, "to_call": 100, "min_raise_to": 200, "max_raise_to": 1940},
        **{"seat": 0, "opponent": "bob", "game": "no-limit-holdem", "street": 1, "button": 0},
        **{"stacks": [1940, 1840], "bets": [0, 100], "folded": [False, False]},
        **{"up_cards": [[], []], "discards": []},
        "history": [[0, 0, "raise", 60], [0, 1, "call", 60], [1, 1, "bet", 100]],
    }


def test_a_draw_shows_how_many_cards_the_other_seat_took():
    actions = ["call", "call", "discard KcKd"]
    turn = told("five-card-draw", "2c3c4c5c7d KcKdKhKs2d", actions, seat=0)
    assert (turn["situation"], turn["legal"]) == ("2c3c4c5c7d:cc/d2", ["discard"])


@pytest.mark.parametrize(
    ("actions", "expected"),
    [(["raise 2000", "call"], [4000, -2000, ["Kc", "Kd"]]), (["raise 60", "fold"], [80, 20, []])],
)
def test_a_finished_hand_has_the_payoff_and_only_cards_that_were_shown(actions, expected):
    hand = told("no-limit-holdem", "AsTd KcKd 7h8h2c3d4s", actions, seat=0)
    assert [hand[name] for name in ("pot", "payoff", "opponent_cards")] == expected
    assert (hand["legal"], hand["to_call"]) == ([], 0)


@pytest.mark.parametrize("seats", [2, 4])
def test_a_bot_that_remembers_deals_never_meets_one_again(seats):
    """It keeps each board in memory, in a module and in a file, and crashes on knowing one."""
    require_sandbox()
    source = """
        import builtins, pathlib
        notes = pathlib.Path("boards.txt")
        notes.touch()
        builtins.boards = getattr(builtins, "boards", [])
        def act(turn):
            return "call"
        def observe(hand):
            board = "".join(hand.board)
            assert board not in boards and board not in notes.read_text()
            boards.append(board)
            notes.write_text(" ".join(boards))
            print(len(boards))
    """
    assert printed(source, against="caller", seats=seats, sandbox=True).split() == list("1234")


def test_each_seat_of_each_pass_has_its_own_process_and_seed(sent):
    play(CALLER, against="caller", seats=4)
    seats = [set(re.findall(rb'"seat": (\d)', b"".join(each[1:]))) for each in sent.values()]
    assert seats == [{b"0"}, {b"2"}, {b"1"}, {b"3"}]
    assert len({json.loads(requests[0])["seed"] for requests in sent.values()}) == 4


def test_a_function_gets_only_a_hash_of_the_seed_that_a_built_in_bot_would(sent, monkeypatch):
    seed, drawn, create = 123456789123456789, [], BuiltIn.create
    monkeypatch.setattr(BuiltIn, "create", lambda bot, own: drawn.append(own) or create(bot, own))
    bots = [BuiltIn(name, name, "razz") for name in ("caller", "random")]
    CardContest(2, game="razz").play(*bots, seed)
    play(CALLER, "razz", hands=2, seed=seed)
    given = {json.loads(requests[0])["seed"] for requests in sent.values()}
    assert given < {derive_seed(own, "player") for own in drawn}
    everything = b"".join(request for requests in sent.values() for request in requests)
    assert not any(str(secret).encode() in everything for secret in (seed, *drawn))


def test_chances_are_followed_and_repeat_with_the_seed():
    entry = function(ACT + "    return {'fold': 0.2, 'call': 0, ('raise', 70): 0.3, 'bet': 0.5}")
    view = Hand(FORMATS["no-limit-holdem"], 2, 0, stacked_deck("")).view(0)
    runs = []
    for _ in range(2):
        with IsolatedPlayer.running(entry, "bob", 1, 400, limits()) as player:
            runs.append([str(player.act(view)) for _ in range(400)])
    shares = {action: runs[0].count(action) / 400 for action in runs[0]}
    assert shares == pytest.approx({"fold": 0.2, "raise 70": 0.3, "raise 40": 0.5}, abs=0.07)
    assert runs[0] == runs[1]


AT_DRAW = "if 'discard' in turn.legal: return"
ILLEGAL = {
    "fixed size": ("limit-holdem", "return 'raise', 7", "exactly 40", 'Return only "raise"'),
    "too small": ("no-limit-holdem", "return 'raise', 7", "from 40 to 2000", "turn.min_raise_to"),
    "over the pot": ("omaha", "return 'raise', 61", "from 40 to 60", "turn.max_raise_to"),
    "half a chip": ("omaha", "return 'raise', 50.5", "a whole number", "round(amount)"),
    "text": ("omaha", "return 'raise', '50'", "a whole number", "round(amount)"),
    "call": ("omaha", "return 'call', 10", "no amount", 'Return only "call"'),
    "no draw": ("omaha", "return 'discard', []", "not the draw", '"fold", "call", "raise"'),
    "draw": ("five-card-draw", f"{AT_DRAW} 'raise'", "this is the draw", 'here: "discard"'),
    "bare cards": ("five-card-draw", f"{AT_DRAW} turn.cards[:2]", "not an", '("discard", cards)'),
    "no cards": ("five-card-draw", f"{AT_DRAW} []", "not an action", '("discard", cards)'),
    "one text": ("omaha", "return 'raise 50'", "not an action", 'a pair, like ("raise", 40)'),
    "bare size": ("omaha", "return 50", "not an action", 'a pair, like ("raise", 40)'),
    "places": ("five-card-draw", f"{AT_DRAW} 'discard', [0]", "you hold only", "turn.cards"),
    "count": ("five-card-draw", f"{AT_DRAW} 'discard', 3", "not a list", "turn.cards"),
    "twice": ("five-card-draw", f"{AT_DRAW} 'discard', turn.cards * 2", "only once", "turn.cards"),
}


@pytest.mark.parametrize("fault", ILLEGAL)
def test_an_illegal_action_gets_its_line_what_was_legal_and_a_remedy(fault):
    game, line, problem, remedy = ILLEGAL[fault]
    text = reason(f"{ACT}    pass\n    {line}\n    return 'call'", game=game, against="caller")
    assert text.startswith("ada.py, line 3: In the situation")
    assert problem in text.partition("Legal here")[0]
    assert remedy in text[text.index("Legal here") :]


def test_a_dice_bot_is_told_that_this_is_another_game():
    assert reason(FOUR_UP).startswith("ada.py, line 1: This is a bot for dice")


def test_a_misspelled_field_gets_the_list_of_fields():
    assert "turn.min_raise_to" in reason(ACT + "    return turn.hole")


@pytest.mark.parametrize("forged", ["forfeit", "raise 1", "discard", "all in"])
def test_a_forged_action_only_breaks_its_sender(forged):
    source = f"import sys\n{CALLER}sys.modules['bots.submissions.cards.adapter']._text = "
    assert "the tournament's own connection" in reason(f"{source}lambda *_: {forged!r}")


@linux_only
def test_a_hang_is_stopped_and_located():
    text = reason(f"import time\n{ACT}    time.sleep(600)", seconds=0.5)
    assert "line 3: It ran out of time (the limit is 0.5 seconds for one decision)" in text


def test_many_slow_answers_use_up_the_time_for_the_pass():
    source = f"import time\n{ACT}    time.sleep(0.05); return 'call'"
    assert "0.75 seconds for a pass of 50 hands" in reason(source, hands=100, seconds=0.5)
