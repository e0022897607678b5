"""A game that writes nothing for the classroom still gets a whole round."""

from types import SimpleNamespace

import pytest

import bots
from bots.base import Bot, Difficulty
from dicepoker_site.classroom import rounds, simulated_students
from dicepoker_site.classroom.class_game import ClassGame
from dicepoker_site.classroom.projector import screens
from dicepoker_site.play import table
from dicepoker_site.play.decisions import Decision
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.games.base import Result, Step
from game.cards import FORMATS
from tests.site.classroom.helpers import match_of, play_round, start
from tests.site.helpers import csv_rows


class Dealer(Bot):
    name = "dealer"
    difficulty = Difficulty.EASY
    description = "Pays for a king."


class Kings(ClassGame):
    """Kings and jacks alternate. Daring wins a chip with a king, and loses one with a jack."""

    name = "kings"
    default_bot = "dealer"
    export_header = ("card", "your action")

    def opponents(self, match):
        return Dealer

    def deal(self, opponents, turn):
        return Step({"card": ["king", "jack"][turn % 2], "action": None, "chips": None})

    def act(self, opponents, details, fields):
        chips = self.values(details)[fields["action"]]
        return Step(details | {"action": fields["action"], "chips": chips}, Result(chips, chips))

    def forfeit(self, opponents, details):
        return self.act(opponents, details, {"action": "pass"})

    def view(self, number, details):
        shown = {"situation": details["card"], "actions": ["pass", "dare"], "line": "Done."}
        return SimpleNamespace(number=number, **details, **shown)

    def export_row(self, view):
        return [view.card, view.action]

    def decisions(self, number, details):
        dares = details["card"] == "king"
        situation, reference = f"You hold a {details['card']}.", {"pass": 1 - dares, "dare": dares}
        return [Decision(number, situation, self.values(details), details["action"], reference)]

    def values(self, details):
        return {"pass": 0, "dare": 1 if details["card"] == "king" else -1}


@pytest.fixture(autouse=True)
def kings(monkeypatch):
    spec = bots.GameSpec("kings", "Kings", [Dealer], contest=None)
    monkeypatch.setattr(bots.registry, "_registered", [spec])
    monkeypatch.setitem(GAMES, "kings", Kings())


@pytest.fixture
def start_kings(classroom, lecturer):
    def press(hands=2):
        number = rounds.next_number(classroom)
        return lecturer.do("start", number=number, game="kings", bot="dealer", hands=hands)

    return press


def answer(student, *actions):
    match = match_of(student)
    for action in actions:
        table.act(match, table.look(match).match.prompt, {"action": action})


def test_the_console_offers_every_class_game(classroom, lecturer):
    page = lecturer.get(classroom.get_absolute_url())
    offered = dict(page.context["status"].round_form.fields["game"].choices)
    assert list(offered) == ["dice", "kuhn", "leduc", *FORMATS, "kings"]
    fields = lecturer.get(f"{classroom.get_absolute_url()}round-fields/?game=kings")
    assert "Pays for a king." in fields.text


@pytest.mark.parametrize(
    ("game", "bot", "cause"),
    [("chess", "caller", "Game: "), ("", "rock", "Game: "), ("kings", "rock", "Bot: ")],
)
def test_a_round_needs_a_class_game_and_one_of_its_bots(classroom, lecturer, game, bot, cause):
    assert cause in lecturer.do("start", number=1, game=game, bot=bot, hands=2).text
    assert not classroom.rounds.exists()


def test_a_phone_plays_the_rounds_game_and_then_practices_it(
    classroom, enroll, browser_of, start_kings
):
    phone = browser_of((student := enroll()).player)
    assert "Round 1 against dealer at Kings" in start_kings().text
    assert 'value="dare"' in phone.get(classroom.join_path).text
    answer(student, "dare", "pass")
    assert "Well played" in phone.get(classroom.join_path).text
    assert 'value="dare"' in phone.get(f"{classroom.join_path}practice/").text


def test_a_bot_that_cannot_deal_leaves_the_phone_a_page(
    classroom, enroll, browser_of, start_kings, monkeypatch
):
    start_kings()
    monkeypatch.setattr(Kings, "deal", lambda *arguments: 1 / 0)
    assert "cannot deal" in browser_of(enroll().player).get(classroom.join_path).text


@pytest.mark.parametrize("waits", [False, True])
def test_a_rehearsal_fills_every_screen(classroom, lecturer, start_kings, monkeypatch, waits):
    monkeypatch.setattr(simulated_students, "THINKING_SECONDS", (0, 0))
    monkeypatch.setattr(Kings, "waits_between_hands", waits)
    lecturer.do("rehearsal", on="yes")
    start_kings()
    for _ in range(3):
        simulated_students.move_all()
    lecturer.do("reveal", on="yes")
    wall = lecturer.get(f"{classroom.get_absolute_url()}projector/").text
    for shown in "<strong>30</strong> finished", "a king. (dare)", "Top players", " in all<":
        assert shown in wall


def test_a_habit_is_not_even_named_until_three_students_have_shown_it(
    classroom, enroll, start_kings
):
    start_kings()
    for actions in ["dare", "dare"], ["dare", "pass"], ["pass"]:
        answer(enroll(), *actions)
    classroom.revealed = True
    [panel] = screens.read(classroom)["habits"]["panels"]
    [(title, bar)] = panel.rows[0].bars
    assert title == "You hold a king. (dare)"
    assert "<b>67</b>" in bar
    assert "Equilibrium: 100%" in bar


def test_its_columns_follow_those_of_dice(classroom, lecturer, enroll, start_kings):
    def rows(name):
        return csv_rows(lecturer.get(f"{classroom.get_absolute_url()}{name}.csv"))

    start(classroom, hands=1)
    play_round(student := enroll())
    [before] = rows("hands")
    start_kings(hands=1)
    answer(student, "dare")
    dice, kings = rows("hands")
    assert list(dice.items()) == [*before.items(), ("game", "dice"), ("card", "")]
    assert [kings[name] for name in ("game", "card", "your action", "chips", "bet")] == (
        ["kings", "king", "dare", "1", ""]
    )
    assert rows("gradebook")[0]["hands in round 2 (dealer at Kings)"] == "1"


def test_a_class_outlives_the_game_of_one_of_its_rounds(
    classroom, lecturer, enroll, browser_of, start_kings, monkeypatch
):
    phone = browser_of((student := enroll()).player)
    start_kings()
    answer(student, "dare")
    monkeypatch.delitem(GAMES, "kings")
    console = classroom.get_absolute_url()
    for path in "", "projector/":
        assert lecturer.get(console + path).status_code == 200
    assert csv_rows(lecturer.get(f"{console}hands.csv")) == []
    assert phone.get(classroom.join_path).status_code == 200
    start(classroom)
    assert 'value="fold"' in phone.get(classroom.join_path).text
