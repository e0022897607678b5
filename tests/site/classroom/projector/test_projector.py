import pytest
from django.db.models import Sum

from dicepoker_site.classroom import access, roster, rounds
from dicepoker_site.classroom.projector import screens
from dicepoker_site.play import storage
from dicepoker_site.play.models import Hand, Match
from tests.site.classroom.helpers import end, play_round, start


def shown(classroom):
    classroom.refresh_from_db()
    return screens.read(classroom)


def assert_live_equals(classroom, hands):
    totals = shown(classroom)["live"]["class"]
    finished = hands.exclude(chips=None)
    sums = finished.aggregate(chips=Sum("chips"), score=Sum("score"))
    assert (totals.hands, totals.chips) == (finished.count(), sums["chips"])
    assert totals.score == pytest.approx(sums["score"])


@pytest.fixture
def wall(classroom, client):
    return lambda: client.get(f"{classroom.get_absolute_url()}projector/").text


def test_totals_follow_the_stored_hands_reading_by_reading(classroom, enroll):
    start(classroom, "bluffer", hands=30)
    students = []
    for decisions in 1, 3, 2, None:
        students.append(enroll())
        for student in students:
            play_round(student, lambda hand: hand.die > 3, decisions)
        assert_live_equals(classroom, Hand.objects)


@pytest.mark.parametrize("ended", [False, True])
def test_totals_follow_students_who_leave_and_return(classroom, enroll, ended):
    start(classroom)
    stays, removed, deleted = students = [enroll() for _ in range(3)]
    for student in students:
        play_round(student)
    if ended:
        end(classroom)
    assert_live_equals(classroom, Hand.objects)
    deleted.player.delete()
    roster.set_removed(removed, True)
    assert_live_equals(classroom, Hand.objects.filter(match__player=stays.player))
    roster.set_removed(removed, False)
    assert_live_equals(classroom, Hand.objects)


def test_a_reading_takes_four_queries_and_only_new_hands(
    classroom, enroll, django_assert_num_queries, monkeypatch
):
    students = [enroll() for _ in range(4)]
    for _ in range(2):
        start(classroom)
        for student in students:
            play_round(student, decisions=3)
    screens.read(classroom)
    with django_assert_num_queries(3):
        screens.read(classroom)
    match = play_round(students[0], decisions=2)
    asked, hands_between = [], storage.hands_between
    monkeypatch.setattr(storage, "hands_between", lambda at: asked.extend(at) or hands_between(at))
    with django_assert_num_queries(4):
        screens.read(classroom)
    assert asked == [(match.pk, 3, 5)]


def test_the_wall_holds_no_id_no_token_and_no_markup(classroom, enroll, wall):
    start(classroom)
    play_round(student := enroll("<i>Ada</i>", student_id="s0099887"))
    page = wall()
    assert "&lt;i&gt;Ada" in page
    for secret in "s0099887", student.recovery_code, "csrf", "<i>Ada":
        assert secret not in page


def test_a_hidden_student_counts_without_a_name(classroom, enroll, wall):
    start(classroom)
    play_round(student := enroll("Rude"))
    roster.set_hidden(student, True)
    assert "Rude" not in wall()
    assert shown(classroom)["live"]["class"].hands == 6


def test_only_the_upper_half_is_ranked_by_decisions(classroom, enroll):
    start(classroom, hands=30)
    for name in "Folds", "Also folds", "Folds too":
        play_round(enroll(name), lambda hand: False)
    play_round(enroll("Thinks"), lambda hand: hand.die > 3)
    play_round(enroll("Just came"), lambda hand: hand.die > 3, decisions=1)
    names = [student.name for student, _ in shown(classroom)["top"]["players"]]
    assert (names[0], len(names)) == ("Thinks", 2)


def test_how_the_class_plays_is_sent_only_when_revealed(classroom, enroll, lecturer, wall):
    start(classroom)
    play_round(enroll())
    assert "Bets as small blind" not in wall()
    lecturer.do("reveal", on="yes")
    assert "Bets as small blind" in wall()
    start(classroom)
    play_round(enroll())
    assert "Bets as small blind" not in wall()


def test_rounds_stand_side_by_side(classroom, enroll):
    student, chips = enroll(), []
    for bot in "equilibrium", "modeler":
        start(classroom, bot)
        chips.append((bot, play_round(student).chips))
    assert [(round.bot, totals.chips) for round, totals, _ in shown(classroom)["rounds"]] == chips


def test_a_single_hand_draws_every_screen(classroom, enroll, wall):
    start(classroom, hands=1)
    play_round(enroll(simulated=True))
    rounds.cue(classroom, revealed=True)
    page = wall()
    assert "1 simulated" in page
    assert not {"nan", "inf"} & set(page.replace('"', " ").replace("%", " ").split())


def test_the_feed_cannot_be_found_by_counting(classroom):
    assert access.class_of_feed(access.feed_name(classroom)) == classroom.pk
    assert access.class_of_feed(str(classroom.pk)) is None


def test_a_round_paused_before_its_first_hand_says_so(classroom, wall):
    rounds.set_state(classroom, start(classroom).number, Match.State.PAUSED)
    assert "Round 1 is paused" in wall()


def test_empty_bars_are_explained(classroom, enroll, wall):
    start(classroom)
    play_round(enroll())
    rounds.cue(classroom, revealed=True)
    assert "A bar needs 3 students" in wall()


def test_a_shortened_name_keeps_the_number_that_tells_it_apart(classroom, enroll, wall):
    start(classroom)
    enroll("W" * 24)
    play_round(enroll("W" * 24))
    assert f"<span>{'W' * 24}</span> (2)" in wall()
