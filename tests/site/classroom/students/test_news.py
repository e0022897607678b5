"""Phones that ask for their screens at the same moment are answered together."""

from dicepoker_site.classroom.students import consumers
from dicepoker_site.classroom.students.screens import Screen, Shown
from dicepoker_site.players.logins import Login
from tests.site.classroom.helpers import start


def test_a_screen_that_cannot_be_drawn_fails_alone(classroom, enroll, browser_of, monkeypatch):
    students, phones = [enroll("Ada"), enroll("Bo")], []
    for student in students:
        session = browser_of(student.player).session.session_key
        login = Login(student.player.pk, student.player.password, session)
        phones.append(consumers._Phone(student.pk, login, Shown(classroom.stage, student.revision)))
    start(classroom)
    fragment = Screen.fragment
    monkeypatch.setattr(
        Screen,
        "fragment",
        lambda screen: fragment(screen) if screen.student.name == "Bo" else 1 / 0,
    )
    failed, drawn = consumers._read_news(phones)
    assert isinstance(failed, ZeroDivisionError)
    assert "Round 1" in drawn.html
