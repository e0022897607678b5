import re

import pytest
from django.test import Client

from dicepoker_site.classroom import roster
from dicepoker_site.classroom.models import Classroom, Round
from dicepoker_site.classroom.projector import screens
from dicepoker_site.classroom.report import overview
from dicepoker_site.play.totals import TOTALS
from tests.site.classroom.helpers import end, flawlessly, play_round, start
from tests.site.classroom.strategies.helpers import HONEST, hand_in, start_strategies

REPORT = "/classes/CDF346/report/"


@pytest.fixture
def other(classroom):
    return Classroom.objects.create(owner=classroom.owner, title="<i>Last</i> year", code="HJK789")


@pytest.fixture
def teach(new_player):
    def play_one_round(classroom, students=1, choose=flawlessly, **terms):
        start(classroom, **terms)
        for _ in range(students):
            play_round(roster.join(classroom, new_player(), "Ada"), choose)
        end(classroom)

    return play_one_round


def parts_of(page):
    return re.findall(r'data-address="([^"]+)"', page)


@pytest.mark.parametrize("path", [REPORT, f"{REPORT}1/", "/classes/CDF346/research.csv"])
def test_only_teachers_may_read(classroom, lecturer, enroll, new_player, browser_of, teach, path):
    teach(classroom)
    assistant, outsider, student = (new_player(is_guest=False) for _ in range(3))
    classroom.assistants.add(assistant)
    roster.join(classroom, student, "Bo")
    people = classroom.owner, assistant, outsider, student, enroll().player
    assert [browser_of(it).get(path).status_code for it in people] == [200, 200, 404, 404, 302]
    assert Client().get(path).status_code == 302
    assert lecturer.post(path).status_code == 405


def test_every_kept_round_keeps_its_screens(classroom, lecturer, teach):
    assert "No rounds yet" in lecturer.get(REPORT).text
    for students in 1, 1, 0, 1:
        teach(classroom, students)
    classroom.rounds.filter(number=2).update(grading=Round.Grading.DISCARDED)
    classroom.rounds.filter(number=4).update(kind=Round.Kind.HOMEWORK)
    page = lecturer.get(REPORT).text
    assert parts_of(page) == [f"{REPORT}1/", f"{REPORT}4/"]
    assert "Nobody has played it" in page
    assert page.count('data-shows="date"') == 3
    assert lecturer.get(f"{REPORT}2/").status_code == 404
    for part in parts_of(page):
        slides = lecturer.get(part).text
        assert slides.count('class="slide"') == 3
        assert "Bets as small blind" in slides
    classroom.refresh_from_db()
    assert not classroom.revealed


def test_the_sums_equal_the_projectors(classroom, teach, django_assert_num_queries):
    for bot in "rock", "bluffer":
        teach(classroom, 3, bot=bot)
    roster.set_removed(classroom.students.first(), True)
    with django_assert_num_queries(3):
        summed = overview.rounds_of(classroom)
    for own, (_, _, shown, _) in zip(summed, screens.read(classroom)["rounds"], strict=True):
        for name in TOTALS:
            assert getattr(own.totals, name) == pytest.approx(getattr(shown, name))


def test_rounds_of_a_sort_are_paired_in_order(classroom, other, lecturer, teach):
    for terms in {"bot": "rock"}, {}, {"options": {"bet": 10}}, {}, {}:
        teach(classroom, hands=2, **terms)
    for terms in {"students": 0}, {}, {"bot": "rock"}, {}:
        teach(other, hands=1, **terms)
    pairs = overview.pair(overview.rounds_of(classroom), overview.rounds_of(other))
    assert [it and it.round.number for _, it in pairs] == [3, 2, None, 4, None]
    assert list(map(len, overview.slides(pairs))) == [4, 4]
    page = lecturer.get(REPORT, {"beside": other.code}).text
    assert page.count("&lt;i&gt;Last&lt;/i&gt; year has no round like this one") == 2
    assert "<i>Last" not in page
    assert lecturer.get(f"{REPORT}1/beside/HJK789/2/").status_code == 404


def test_another_class_is_drawn_in_the_same_charts(classroom, other, lecturer, teach):
    teach(classroom, 3, lambda hand: True, hands=30)
    teach(other, 4, lambda hand: False, hands=30)
    [part] = parts_of(lecturer.get(REPORT, {"beside": other.code}).text)
    slides = lecturer.get(part).text
    bars = set(re.findall(r"This class: (\S+)\. Other class: (\S+)\.", slides))
    assert ("100", "0") in bars
    assert bars <= {("100", "0"), ("–", "0"), ("100", "–"), ("–", "–")}
    assert re.search(r'class="dots other" d="([^"]*)"', slides)[1].count("M") == 4
    assert slides.count("<polyline") == 4
    assert "Other class" not in lecturer.get(f"{REPORT}1/").text


def test_a_strangers_class_cannot_be_laid_over(classroom, other, lecturer, teach, new_player):
    for each in classroom, other:
        teach(each)
    Classroom.objects.filter(pk=other.pk).update(owner=new_player(is_guest=False))
    assert other.code not in lecturer.get(REPORT).text
    assert lecturer.get(REPORT, {"beside": other.code}).status_code == 404
    assert lecturer.get(f"{REPORT}1/beside/HJK789/1/").status_code == 404


def test_simulated_students_are_counted_and_said_to_be(classroom, lecturer, enroll):
    start(classroom)
    play_round(enroll(simulated=True))
    assert lecturer.get(f"{REPORT}1/").text.count("with 1 simulated") == 3


def test_simulated_students_who_came_later_are_not_on_a_rounds_slides(
    classroom, lecturer, enroll, teach
):
    teach(classroom)
    enroll(simulated=True)
    assert "simulated" not in lecturer.get(f"{REPORT}1/").text
    assert "simulated" not in lecturer.get(REPORT).text


def test_students_who_join_later_change_no_slide(classroom, lecturer, enroll, teach):
    teach(classroom)
    start_strategies(classroom)
    hand_in(enroll(), HONEST)
    end(classroom)
    parts = parts_of(lecturer.get(REPORT).text)
    before = [lecturer.get(part).text for part in parts]
    enroll("Late")
    assert [lecturer.get(part).text for part in parts] == before


def test_a_long_report_has_an_index(classroom, lecturer):
    def linked():
        page = lecturer.get(REPORT).text
        anchors = re.findall(r'href="#(round-\d+)"', page)
        assert all(f'id="{anchor}"' in page for anchor in anchors)
        return anchors

    for _ in range(3):
        start(classroom)
    assert linked() == []
    start(classroom)
    assert linked() == ["round-1", "round-2", "round-3", "round-4"]
