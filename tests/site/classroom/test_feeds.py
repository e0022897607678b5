"""The class's sockets, on a real server."""

from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dicepoker_site.web.sockets import GONE
from tests.classes import Lecturer, feed_in
from tests.servers import wait_until
from tests.visitors import PATIENCE, Visitor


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
