import pytest

from dicepoker_site.classroom import roster
from dicepoker_site.classroom.models import Round
from dicepoker_site.classroom.projector import screens
from dicepoker_site.classroom.students.results import results_of
from dicepoker_site.classroom.students.screens import Shown
from dicepoker_site.play.models import Match
from dicepoker_site.review import analysis
from tests.classes import screen_in
from tests.site.classroom.any_game import play_as_simulated
from tests.site.classroom.helpers import end, flawlessly, play_round, start


def badly(hand):
    return not flawlessly(hand)


@pytest.mark.parametrize("game", ["dice", "leduc"])
def test_phones_agree_with_the_podium_and_the_review(
    classroom, enroll, game, django_assert_num_queries
):
    students = [enroll() for _ in range(7)]
    start(classroom, hands=8, game=game)
    matches = [play_as_simulated(student) for student in students]
    end(classroom)
    roster.set_removed(students.pop(), True)
    with django_assert_num_queries(4):
        results = results_of(students)
    podium = {student.pk: place for place, student, _ in screens.read(classroom)["top"]["players"]}
    for student, match in zip(students, matches, strict=False):
        [result] = results[student.pk]
        assert result.place == podium.get(student.pk)
        made, _ = analysis.decisions_in(match, match.finished_hands())
        worst = [decision.cost for decision in analysis.costliest(made)[:1]]
        assert ([result.costliest.cost] if result.costliest else []) == pytest.approx(worst)


def test_only_the_upper_half_learns_its_place_and_only_after_the_round(
    classroom, enroll, browser_of
):
    start(classroom, hands=12)
    play_round(good := enroll(), flawlessly)
    play_round(bad := enroll(), badly)

    def lobby(student):
        return browser_of(student.player).get(classroom.join_path).text

    assert "Place 1" not in lobby(good)
    end(classroom)
    assert "<strong>Place 1</strong> of 2" in lobby(good)
    assert "You made no costly decision" in lobby(good)
    assert "Place " not in lobby(bad)
    assert "Your costliest decision" in lobby(bad)


def test_an_early_finisher_sees_the_costliest_decision_and_moves_on_at_the_end(
    classroom, enroll, browser_of
):
    start(classroom, hands=12)
    address = play_round(student := enroll(), badly).get_absolute_url()
    phone = browser_of(student.player)
    assert "Your costliest decision" in phone.get(address).text
    assert not Shown.parse(screen_in(phone.get(address).text)).is_reading
    assert Shown.parse(screen_in(phone.get(f"{address}review/").text)).is_reading


def test_older_rounds_are_a_list_without_discarded_ones(classroom, enroll, browser_of):
    student = enroll()
    for _ in range(4):
        start(classroom, hands=2)
        play_round(student)
    classroom.rounds.filter(number=2).update(grading=Round.Grading.DISCARDED)
    newest, earlier = (
        browser_of(student.player).get(classroom.join_path).text.split("Earlier rounds")
    )
    assert "Review round 4" in newest
    assert [n for n in range(1, 5) if f"Review round {n}" in earlier] == [1, 3]


def test_a_card_game_claims_no_accuracy_and_no_freedom_from_luck(
    classroom, enroll, browser_of, lecturer
):
    start(classroom, "random", hands=2, game="limit-holdem")
    match = play_as_simulated(student := enroll())
    end(classroom)
    phone, console = browser_of(student.player), classroom.get_absolute_url()
    for page in (
        phone.get(classroom.join_path).text,
        phone.get(f"{console}projector/").text,
        lecturer.get(f"{console}report/1/").text,
    ):
        assert "bb/100" in page
        for claim in "without luck", "luck taken out", "your accuracy", 'class="dial"':
            assert claim not in page.lower()
    assert phone.get(results_of([student])[student.pk][0].url).status_code == 200
    assert match.hands == 2


def test_a_round_against_the_solver_leads_to_its_review(classroom, enroll):
    start(classroom, "solver", hands=1, game="limit-holdem")
    play_as_simulated(student := enroll())
    assert results_of([student])[student.pk][0].url.endswith("/review/")


def test_a_lone_player_is_told_no_place(classroom, enroll, browser_of):
    start(classroom, hands=12)
    play_round(student := enroll(), flawlessly)
    end(classroom)
    assert "own-place" not in browser_of(student.player).get(classroom.join_path).text


@pytest.mark.parametrize(("chips", "words"), [(1, "chip"), (-1, "chip"), (0, "chips")])
def test_a_single_chip_is_not_plural(classroom, enroll, browser_of, chips, words):
    start(classroom, hands=12)
    match = play_round(student := enroll(), flawlessly)
    Match.objects.filter(pk=match.pk).update(chips=chips)
    end(classroom)
    lobby = browser_of(student.player).get(classroom.join_path)
    assert f"</strong> {words} in 12 hands" in lobby.text
