"""A phone's messages, over its socket and over HTTP, on a real server."""

import json
import re
from contextlib import ExitStack
from urllib.error import HTTPError

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dicepoker_site.web.sockets import GONE, MALFORMED
from tests.classes import Lecturer, feed_in, screen_in
from tests.visitors import PATIENCE, Visitor


def table_in(html):
    """Its match and its prompt."""
    found = re.search(r'data-match="(\d+)"[^>]* data-version="(\d+)"', html)
    return int(found[1]), int(found[2])


def fold_at(html):
    return {"prompt": str(table_in(html)[1]), "action": "fold"}


class Phone(Visitor):
    def __init__(self, server, lecturer, sockets):
        super().__init__(server)
        self.home, self.sockets = f"/join/{lecturer.code}/", sockets
        self.page = self.post(self.home, name="Ada")[1]
        self.screen, self.path = screen_in(self.page), feed_in(self.page)

    def connect(self, **fields):
        self.open = self.sockets.enter_context(self.socket(self.path))
        return self.say(**fields)

    def say(self, **fields):
        self.open.send(json.dumps({"screen": self.screen} | fields))
        return self.hear()

    def say_over_http(self, **fields):
        return self._follow(self.post(f"{self.path}news/", **{"screen": self.screen} | fields)[1])

    def hear(self):
        return self._follow(self.open.recv(PATIENCE))

    def _follow(self, html):
        if html.startswith("<main"):
            self.screen = screen_in(html)
        return html


@pytest.fixture
def lecturer(server):
    return Lecturer(server)


@pytest.fixture
def new_phone(server, lecturer):
    with ExitStack() as sockets:
        yield lambda: Phone(server, lecturer, sockets)


@pytest.fixture
def phone(new_phone):
    return new_phone()


def change_seat(lecturer, **fields):
    row = re.search(r'href="(students/\d+/)"', lecturer.get(lecturer.console))[1]
    lecturer.post(lecturer.console + row, **fields)


def closing_code(listen):
    with pytest.raises(ConnectionClosed) as closed:
        listen()
    return closed.value.rcvd.code


def test_a_round_starts_pauses_and_ends_over_one_socket(lecturer, phone):
    assert "<main" not in phone.connect()
    lecturer.start_round("aggressive")
    table = phone.hear()
    match, prompt = table_in(table)
    assert "Round 1" in table
    assert table_in(phone.say(**fold_at(table))) == (match, prompt + 1)
    lecturer.do("round", number=1, state="paused")
    assert "Paused" in phone.hear()
    lecturer.do("round", number=1, state="open")
    assert 'id="fold"' in phone.hear()
    lecturer.do("round", number=1, state="closed")
    assert "Review round 1" in phone.hear()
    lecturer.start_round("rock", number=2)
    assert table_in(phone.hear())[0] > match


@pytest.mark.parametrize("ask", [Phone.connect, Phone.say_over_http])
def test_a_phone_that_was_away_gets_the_latest_screen(lecturer, phone, ask):
    lecturer.start_round("aggressive")
    lecturer.start_round("rock", number=2)
    html = ask(phone)
    assert "Round 2" in html
    assert 'id="fold"' in html


def test_a_move_that_crossed_a_new_round_is_not_played_in_it(server, lecturer, phone):
    lecturer.start_round("aggressive")
    old_table, old_screen = phone.connect(), phone.screen
    lecturer.start_round("aggressive", number=2)
    new_table = table_in(phone.hear())
    assert "The match is over" in phone.say(screen=old_screen, **fold_at(old_table))
    assert table_in(phone.hear()) == new_table
    assert table_in(phone.say_over_http(screen=old_screen, **fold_at(old_table))) == new_table
    assert server.query(f"SELECT hands FROM play_match WHERE id = {new_table[0]}") == [(0,)]


def test_a_reader_is_interrupted_by_a_new_round_but_not_by_the_end_of_one(lecturer, phone):
    lecturer.start_round("aggressive", hands=1)
    match, _ = table_in(phone.say(**fold_at(phone.connect())))
    phone.say(screen=screen_in(phone.get(f"/matches/{match}/review/")))
    lecturer.do("round", number=1, state="closed")
    assert "<main" not in phone.hear()
    lecturer.start_round("rock", number=2)
    assert "Round 2" in phone.hear()


def test_a_page_that_cannot_take_a_screen_is_sent_to_load_it(lecturer, phone):
    phone.connect(reloads="yes")
    lecturer.start_round("aggressive")
    assert closing_code(phone.hear) == GONE
    with pytest.raises(HTTPError, match="404") as refusal:
        phone.say_over_http(reloads="yes")
    refusal.value.close()


def test_a_removed_student_is_told_and_their_practice_stops(lecturer, phone):
    page = phone.get(f"{phone.home}practice/")
    table = phone.connect(screen=screen_in(page))
    change_seat(lecturer, removed="yes")
    assert "The lecturer has removed you" in phone.hear()
    answer = phone.say(screen=screen_in(page), **fold_at(table))
    assert (table_in(answer), "Paused" in answer) == (table_in(table), True)


def test_a_new_name_reaches_the_phone_as_text(lecturer, phone):
    phone.connect()
    change_seat(lecturer, name='"<b>Bo')
    html = phone.hear()
    assert 'data-name="&quot;&lt;b&gt;Bo"' in html
    assert "<b>" not in html


def test_the_old_phone_of_a_moved_seat_loses_its_socket(server, lecturer, phone):
    lecturer.start_round("aggressive")
    phone.connect()
    code = re.search(r'id="recovery-code"[^>]*>([^<]+)', phone.page)[1]
    Visitor(server).post(f"{phone.home}recover/", code=code)
    assert closing_code(phone.hear) == GONE
    with pytest.raises(InvalidStatus):
        phone.connect()


def test_a_phone_cannot_sit_at_a_neighbors_table(server, lecturer, phone, new_phone):
    lecturer.start_round("aggressive")
    neighbor = new_phone()
    table = neighbor.connect()
    move = {"screen": neighbor.screen} | fold_at(table)
    assert closing_code(lambda: phone.connect(**move)) == GONE
    with pytest.raises(HTTPError, match="404") as refusal:
        phone.say_over_http(**move)
    refusal.value.close()
    assert table_in(neighbor.say()) == table_in(table)


@pytest.mark.parametrize("screen", ["", "1 2", "a b c d", "0 0 0 0 0"])
def test_a_message_without_its_screen_is_refused(phone, screen):
    assert closing_code(lambda: phone.connect(screen=screen)) == MALFORMED
    with pytest.raises(HTTPError, match="400") as refusal:
        phone.say_over_http(screen=screen)
    refusal.value.close()
