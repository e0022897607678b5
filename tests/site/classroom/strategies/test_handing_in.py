import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dicepoker_site.classroom import roster, rounds
from dicepoker_site.classroom.models import ChosenStrategy, Classroom, Round, Student
from dicepoker_site.classroom.strategies import storage
from dicepoker_site.classroom.students.screens import Shown, newer_screens, screens_of
from dicepoker_site.play.models import Match
from tests.site.classroom.helpers import end, start
from tests.site.classroom.strategies.helpers import (
    BLUFFER,
    CALLER,
    HONEST,
    address,
    filled,
    hand_in,
    start_strategies,
)


@pytest.fixture
def round(classroom):
    return start_strategies(classroom)


@pytest.fixture
def ada(round, enroll):
    """She comes late."""
    return enroll()


@pytest.fixture
def post(ada, round, browser_of):
    phone = browser_of(ada.player)
    return lambda positions: phone.post(address(ada, round), filled(round, positions))


def screen_of(student):
    return screens_of([Student.objects.get(pk=student.pk)])[0]


def stored():
    return {name for name, chance in ChosenStrategy.objects.get().chances.items() if chance == 1}


def test_the_first_sheet_hints_at_nothing(ada, browser_of):
    page = browser_of(ada.player).get(ada.classroom.join_path).text
    assert page.count('min="0" max="30" value="15"') == 12
    assert "equilibrium" not in page.lower()


def test_handing_in_again_replaces_the_strategy(ada, post):
    assert not screen_of(ada).draft.is_handed_in
    assert [post(each).status_code for each in (HONEST, BLUFFER, BLUFFER)] == [204] * 3
    assert stored() == set(BLUFFER)
    assert screen_of(ada).draft.is_handed_in


@pytest.mark.parametrize("position", ["", "31", "-1", "0.5", "nan", "٣", "9" * 5000], ids=range(7))
def test_a_bad_position_is_named_and_nothing_is_lost(post, position):
    post(HONEST)
    response = post(BLUFFER | {"Q:r": position})
    assert response.status_code == 400
    assert response.json()["refused"] == "The slider 'Q:r' needs a whole number from 0 to 30."
    assert stored() == set(HONEST)


@pytest.mark.parametrize(
    ("stop", "reason"),
    [
        (lambda ada: rounds.set_state(ada.classroom, 1, Match.State.PAUSED), "is paused"),
        (lambda ada: end(ada.classroom), "has ended"),
        (lambda ada: start_strategies(ada.classroom), "Round 1 has ended"),
        (lambda ada: Round.objects.update(grading=Round.Grading.DISCARDED), "has ended"),
        (lambda ada: roster.set_removed(ada, True), "removed you"),
    ],
)
def test_a_refusal_says_why(ada, post, stop, reason):
    post(HONEST)
    stop(ada)
    response = post(BLUFFER)
    assert response.status_code == 409
    assert reason in response.json()["refused"]
    assert stored() == set(HONEST)


def test_only_the_student_hands_in_and_only_for_a_strategy_round_of_their_class(
    classroom, round, ada, enroll, browser_of, new_player, client
):
    assistant, fields = new_player(is_guest=False), filled(round, HONEST)
    classroom.assistants.add(assistant)
    others = classroom.owner, assistant, enroll("Bo").player, new_player()
    for browser in client, *map(browser_of, others):
        assert browser.post(address(ada, round), fields).status_code == 404
    phone = browser_of(ada.player)
    assert phone.get(address(ada, round), fields).status_code == 405
    elsewhere = start_strategies(Classroom.objects.create(owner=assistant, code="CDF347"))
    for other in elsewhere, start(classroom):
        assert phone.post(address(ada, other), fields).status_code == 404
    assert not ChosenStrategy.objects.exists()


def test_a_sheet_starts_from_the_last_strategy_for_the_same_game_and_bet(classroom, enroll):
    ada = enroll()
    for bet, position in (10, 1), (10, 2), (10, 3), (5, 4):
        start_strategies(classroom, "dice", bet=bet)
        hand_in(ada, {"bet 6": position})
    classroom.rounds.filter(number=3).update(grading=Round.Grading.DISCARDED)
    for bet, position in (10, 2), (5, 4), (7, 10):
        start_strategies(classroom, "dice", bet=bet)
        draft = screen_of(ada).draft
        assert (draft.positions["bet 6"], draft.is_handed_in) == (position, False)


def test_a_strategy_round_interrupts_a_review_and_its_end_does_not(classroom, ada):
    reading = Shown(0, 0, is_reading=True)
    assert newer_screens([(screen_of(ada).student, reading)])[ada.pk].draft
    end(classroom)
    assert not newer_screens([(screen_of(ada).student, reading)])


def test_the_lobby_tells_the_result_and_a_place_only_in_the_upper_half(classroom, ada, enroll):
    hand_in(ada, BLUFFER)
    bo, idle = hand_in(enroll("Bo"), HONEST), enroll("Cy")
    assert screen_of(ada).outcome is None
    end(classroom)
    # Of 12 deals, bluffing gains 2 from the queen in both seats, and once loses 1 to the king.
    winner, loser = screen_of(ada).fragment(), screen_of(bo).fragment()
    assert "+0.250" in winner
    assert "<strong>Place 1</strong>" in winner
    assert "−0.250" in loser
    assert "own-place" not in loser
    assert "gained 0.167" in loser
    assert screen_of(bo).has_played
    assert not screen_of(idle).has_played


@pytest.mark.parametrize(("terms", "is_advised"), [({}, True), ({"game": "dice", "bet": 9}, False)])
def test_a_sheet_repeats_only_advice_about_itself(classroom, ada, enroll, terms, is_advised):
    hand_in(ada, HONEST)
    hand_in(enroll("Bo"), BLUFFER)
    start_strategies(classroom, **terms)
    assert ("best single change" in screen_of(ada).fragment()) == is_advised


def test_a_lone_student_is_told_that_nobody_else_handed_in(classroom, ada):
    hand_in(ada, HONEST)
    end(classroom)
    assert "Nobody else handed in" in screen_of(ada).fragment()


def test_standings_are_kept_until_they_change(round, ada, enroll):
    hand_in(ada, HONEST)
    bo = hand_in(enroll("Bo"), HONEST)
    assert storage.standings_of(round) is storage.standings_of(round)
    hand_in(ada, BLUFFER)
    assert storage.standings_of(round).results[ada.pk].won == pytest.approx(1 / 4)
    for removed, count in (True, 1), (False, 2):
        roster.set_removed(bo, removed)
        assert len(storage.standings_of(round)) == count


def test_a_hall_costs_no_more_queries_than_one_phone(classroom, round, enroll):
    for number in range(6):
        hand_in(enroll(f"Student {number}"), CALLER)
    storage.standings_of(round)
    start_strategies(classroom)
    seats, counts = list(Student.objects.select_related("classroom")), []
    for asking in seats[:1], seats:
        with CaptureQueriesContext(connection) as queries:
            assert all("Revise your strategy" in each.fragment() for each in screens_of(asking))
        counts.append(len(queries))
    assert counts[0] == counts[1]
