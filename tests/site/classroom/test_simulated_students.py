"""They move in the background, and only while they have hands left."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dicepoker_site.classroom import access, consumers, rounds, simulated_students
from dicepoker_site.classroom.models import Round
from dicepoker_site.play.models import Hand, Match
from tests.site.classroom.helpers import end, play_round, start


@pytest.fixture(autouse=True)
def rehearsal(classroom, monkeypatch):
    monkeypatch.setattr(simulated_students, "THINKING_SECONDS", (0, 0))
    monkeypatch.setattr(simulated_students, "COUNT", 3)
    simulated_students.fill(classroom)


def hands_after(turns):
    for _ in range(turns):
        simulated_students.move_all()
    return Hand.objects.exclude(chips=None).count()


def test_reading_a_page_or_a_feed_stores_nothing(classroom, lecturer, enroll, browser_of):
    start(classroom, hands=1)
    play_round(student := enroll())
    phone, console = browser_of(student.player), classroom.get_absolute_url()
    phone.get(classroom.join_path)  # The first visit notes the seat in the session.
    wall = f"/projector/{access.feed_name(classroom)}/"
    with CaptureQueriesContext(connection) as queries:
        for path in console, f"{console}feed/", f"{console}projector/", wall:
            assert lecturer.get(path).status_code == 200
        assert phone.get(classroom.join_path).status_code == 200
        for feed in consumers.ClassFeed.__subclasses__():
            reader = feed()
            reader.watched = classroom.pk
            assert reader.read()
    assert {query["sql"].split()[0] for query in queries} == {"SELECT", "WITH"}
    assert (hands_after(0), hands_after(1)) == (1, 4)


def test_a_finished_rehearsal_costs_one_query(classroom, django_assert_num_queries):
    start(classroom, hands=1)
    assert hands_after(2) == 3
    with django_assert_num_queries(1):
        simulated_students.move_all()


def test_they_go_on_after_a_pause(classroom):
    start(classroom, hands=2)
    rounds.set_state(classroom, 1, Match.State.PAUSED)
    assert hands_after(2) == 0
    rounds.set_state(classroom, 1, Match.State.OPEN)
    assert hands_after(2) == 6


def test_new_ones_play_a_round_that_others_have_finished(classroom, enroll):
    start(classroom, hands=1)
    play_round(enroll())
    assert hands_after(2) == 4
    simulated_students.clear(classroom)
    simulated_students.fill(classroom)
    assert (hands_after(0), hands_after(1)) == (1, 4)


def test_upgrading_keeps_a_rehearsal_going(classroom):
    start(classroom)
    end(classroom)
    running = start(classroom)
    Round.objects.update(rehearsing=False)
    migration = import_module("dicepoker_site.classroom.migrations.0006_round_rehearsing")
    migration.mark_rehearsals(apps, None)
    assert Round.objects.get(rehearsing=True) == running
