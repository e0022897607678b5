"""The class's sockets, on a real server."""

import re
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dicepoker_site.web.sockets import GONE
from tests.classes import Lecturer, feed_in
from tests.servers import wait_until
from tests.visitors import PATIENCE, Visitor, fold, prompt_in


def test_only_the_owner_hears_the_console_and_only_students_the_phones(server):
    lecturer, student, outsider = Lecturer(server), Visitor(server), Visitor(server)
    phone = feed_in(student.post(f"/join/{lecturer.code}/", name="Ada")[1])
    console = feed_in(lecturer.get(lecturer.console))
    outsider.start()
    with lecturer.socket(console) as socket:
        assert "Ada" in socket.recv(PATIENCE)
    for visitor, feed in (student, console), (outsider, phone), (Visitor(server), console):
        with pytest.raises(InvalidStatus):
            visitor.socket(feed)


def test_a_projector_follows_a_rehearsal(server):
    lecturer, wall = Lecturer(server), Visitor(server)
    lecturer.do("rehearsal", on="yes")
    lecturer.start_round("aggressive", hands=2)
    with wall.socket(feed_in(wall.get(f"{lecturer.console}projector/"))) as socket:
        wait_until(lambda: 'data-hands="60"' in socket.recv(PATIENCE))


def test_the_old_phone_of_a_moved_seat_loses_its_table(server):
    lecturer, old, new = Lecturer(server), Visitor(server), Visitor(server)
    lecturer.start_round("aggressive")
    page = old.post(f"/join/{lecturer.code}/", name="Ada")[1]
    code = re.search(r'id="recovery-code"[^>]*>([^<]+)', page)[1]
    with old.socket(feed_in(page)) as table:
        table.recv(PATIENCE)
        new.post(f"/join/{lecturer.code}/recover/", code=code)
        with pytest.raises(ConnectionClosed) as closed:
            table.recv(PATIENCE)
    assert closed.value.rcvd.code == GONE
    with pytest.raises(InvalidStatus):
        old.socket(feed_in(page))


def test_a_removed_students_open_practice_table_stops(server):
    lecturer, student = Lecturer(server), Visitor(server)
    student.post(f"/join/{lecturer.code}/", name="Ada")
    page = student.get(f"/join/{lecturer.code}/practice/")
    row = re.search(r'href="(students/\d+/)"', lecturer.get(lecturer.console))[1]
    with student.socket(feed_in(page)) as table:
        prompt = prompt_in(table.recv(PATIENCE))
        lecturer.post(lecturer.console + row, removed="yes")
        table.send(fold(prompt))
        reply = table.recv(PATIENCE)
    assert (prompt_in(reply), "Paused" in reply) == (prompt, True)


def test_an_open_console_hears_no_names_after_a_log_out(server):
    lecturer = Lecturer(server)
    with lecturer.socket(feed_in(lecturer.get(lecturer.console))) as socket:
        socket.recv(PATIENCE)
        lecturer.post("/account/logout/")
        Visitor(server).post(f"/join/{lecturer.code}/", name="Ada")
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(PATIENCE)
    assert closed.value.rcvd.code == GONE


def test_a_class_is_deleted_while_its_students_load_pages(server):
    lecturer, students = Lecturer(server), [Visitor(server) for _ in range(12)]
    for student in students:
        student.post(f"/join/{lecturer.code}/", name="Ada")

    def status_after_reloading(student):
        with pytest.raises(HTTPError) as refusal:
            wait_until(lambda: not student.get(f"/join/{lecturer.code}/practice/"))
        with refusal.value as response:
            return response.status

    with ThreadPoolExecutor(len(students)) as hall:
        statuses = hall.map(status_after_reloading, students)
        lecturer.post(f"{lecturer.console}delete/")
    assert set(statuses) == {410}
