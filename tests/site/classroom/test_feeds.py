"""The class's sockets, on a real server."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.classes import Lecturer
from tests.servers import wait_until
from tests.visitors import PATIENCE, Visitor


def feed_in(page):
    return re.search(r'data-live="/ws(/[^"]+)"', page)[1]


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


def test_a_projector_alone_keeps_a_rehearsal_going(server):
    lecturer, wall = Lecturer(server), Visitor(server)
    lecturer.do("rehearsal", on="yes")
    lecturer.start_round("aggressive", hands=2)
    with wall.socket(feed_in(wall.get(f"{lecturer.console}projector/"))) as socket:
        wait_until(lambda: 'data-hands="60"' in socket.recv(PATIENCE))
