"""A page of the release may still be open when the server is upgraded."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.classes import Lecturer
from tests.servers import Server
from tests.visitors import PATIENCE, Visitor


def test_a_waiting_phone_hears_that_a_round_has_started(tmp_path):
    with Server(tmp_path) as server:
        lecturer, student = Lecturer(server), Visitor(server)
        student.post(f"/join/{lecturer.code}/", name="Ada")
        ((class_id,),) = server.query("SELECT id FROM classroom_classroom")
        path = f"/classes/{class_id}/phone/"
        with student.socket(path) as phone:
            assert 'data-stage="0" data-running=""' in phone.recv(PATIENCE)
            lecturer.start_round()
            assert 'data-stage="1" data-running="yes"' in phone.recv(PATIENCE)
        for outsider in lecturer, Visitor(server):
            with pytest.raises(InvalidStatus), outsider.socket(path):
                pass
