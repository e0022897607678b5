import pytest
from django.test import Client

from dicepoker_site.classroom.grades import views
from dicepoker_site.classroom.models import Classroom
from tests.site.classroom.grades.helpers import ended_round, homework, overall
from tests.site.classroom.helpers import match_of, play_round, start
from tests.site.helpers import csv_rows


@pytest.fixture
def page(classroom):
    return f"{classroom.get_absolute_url()}grades/"


@pytest.fixture
def grade(lecturer, page):
    return lambda number, grading: lecturer.post(f"{page}rounds/{number}/", {"grading": grading})


@pytest.mark.parametrize(
    ("who", "status"), [("visitor", 302), ("student", 302), ("outsider", 404), ("assistant", None)]
)
def test_only_teachers_see_or_change_grades(classroom, enroll, new_player, browser_of, who, status):
    ada, bo, base = enroll(), enroll(), classroom.get_absolute_url()
    ended_round(classroom, {ada: 1})
    left = classroom.departures.create(name="Cy", completion={})
    player = ada.player if who == "student" else new_player(is_guest=False)
    if who == "assistant":
        classroom.assistants.add(player)
    client = Client() if who == "visitor" else browser_of(player)
    for path in "grades/", "canvas.csv", f"students/merge/?seat={ada.pk}&seat={bo.pk}":
        assert client.get(base + path).status_code == (status or 200)
    fields = {"grading": "discarded", "on": "no", "seat": [ada.pk, bo.pk]}
    for path in "grades/rounds/1/", "grades/ids/", f"grades/left/{left.pk}/", "students/merge/":
        assert client.post(base + path, fields).status_code == (status or 302)
    changed = [
        not classroom.rounds.kept(),
        not Classroom.objects.get().asks_for_id,
        not classroom.departures.all(),
        classroom.students.count() == 1,
    ]
    assert changed == [who == "assistant"] * 4


def test_wrong_requests_change_nothing(classroom, lecturer, page, grade):
    ended_round(classroom, {})
    for path in "rounds/1/?grading=discarded", "ids/", "left/1/":
        assert lecturer.get(page + path).status_code == 405
    assert lecturer.post(page).status_code == 405
    assert (grade(1, "lost").status_code, grade(2, "graded").status_code) == (400, 404)
    assert classroom.rounds.get().grading == "automatic"


@pytest.mark.parametrize(("grading", "hands"), [("ungraded", 1), ("discarded", 0)])
def test_a_round_can_be_left_out_and_restored(classroom, lecturer, enroll, grade, grading, hands):
    ada, bo = enroll("Ada"), enroll("Bo")
    ended_round(classroom, {ada: 20})
    start(classroom)
    play_round(bo, decisions=1)
    for _ in range(2):
        grade(2, grading)
        assert overall(classroom) == {"Ada": 100, "Bo": 0}
    assert classroom.rounds.last().is_closed == (grading == "discarded")
    base = classroom.get_absolute_url()
    assert len(csv_rows(lecturer.get(f"{base}hands.csv"))) == hands
    assert csv_rows(lecturer.get(f"{base}gradebook.csv"))[1]["hands"] == str(hands)
    grade(2, "graded")
    assert overall(classroom) == {"Ada": 50, "Bo": 50}
    assert match_of(bo).hands == 1


def test_discarded_homework_closes_and_restored_homework_opens(classroom, enroll, grade):
    round = homework(classroom, {enroll(): 3})
    for stage, (grading, state) in enumerate([("discarded", "closed"), ("graded", "open")], 1):
        grade(1, grading)
        assert round.participations.get().match.state == state
        assert Classroom.objects.get().stage == stage


def test_a_round_that_hardly_anybody_played_waits(classroom, lecturer, enroll, page, grade):
    students = [enroll() for _ in range(4)]
    ended_round(classroom, dict.fromkeys(students[:2], 5))
    ended_round(classroom, {students[0]: 20})
    assert lecturer.get(page).text.count("Too little was played") == 1
    assert list(overall(classroom).values()) == [100, 100, 0, 0]
    stage = Classroom.objects.get().stage
    grade(2, "graded")
    assert "Too little was played" not in lecturer.get(page).text
    assert list(overall(classroom).values()) == [100, 50, 0, 0]
    assert Classroom.objects.get().stage == stage  # No phone is interrupted.


def test_students_are_paged_and_found_by_name_or_id(lecturer, enroll, page, monkeypatch):
    monkeypatch.setattr(views, "STUDENTS_PER_PAGE", 2)
    enroll("Cy", student_id="X7"), enroll("<b>"), enroll("bo")

    def names(**query):
        response = lecturer.get(page, query)
        assert "><b></a>" not in response.text
        return [line.name for line in response.context["lines"]]

    assert (names(page="x"), names(page=2)) == (["<b>", "bo"], ["Cy"])
    assert (names(find="x7"), names(find=" BO "), names(find="?")) == (["Cy"], ["bo"], [])


def test_no_change_undoes_a_strategy_that_is_being_set(classroom, lecturer, page, grade):
    ended_round(classroom, {})
    classroom.rounds.create(number=2, kind="strategy", hands=0)
    stage = Classroom.objects.get().stage
    grade(1, "discarded"), grade(1, "automatic"), lecturer.post(f"{page}ids/", {"on": "no"})
    assert Classroom.objects.get().stage == stage
    grade(2, "discarded")
    assert Classroom.objects.get().stage > stage


def test_finished_homework_is_not_said_to_be_waiting(classroom, enroll, lecturer, page):
    homework(classroom, {enroll(): 20, enroll(): 5})
    assert lecturer.get(page).text.count("not due yet") == 1
