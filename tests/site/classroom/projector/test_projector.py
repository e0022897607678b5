import pytest
from django.db.models import Sum

from dicepoker_site.classroom import access, roster, rounds
from dicepoker_site.classroom.models import Round, game_of
from dicepoker_site.classroom.projector import screens
from dicepoker_site.classroom.projector.totals import totals_of
from dicepoker_site.play import storage
from dicepoker_site.play.models import Hand, Match
from dicepoker_site.web.runtime import runtime
from tests.site.classroom.helpers import end, flawlessly, match_of, play_round, start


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


def test_totals_follow_a_seat_that_got_another_match(classroom, enroll):
    start(classroom)
    play_round(stays := enroll(), decisions=2)
    screens.read(classroom)
    play_round(goes := enroll(), decisions=5)
    storage.delete_matches([match_of(stays).pk])
    goes.participations.update(student=stays)
    goes.delete()
    Match.objects.update(player=stays.player)
    curve = shown(classroom)["live"]["chart"]
    runtime.reset()
    assert shown(classroom)["live"]["chart"] == curve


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
    names = [student.name for _, student, _ in shown(classroom)["top"]["players"]]
    assert (names[0], len(names)) == ("Thinks", 2)


def test_equal_play_shares_a_place_and_the_wall_counts_those_without_a_row(classroom, enroll, wall):
    start(classroom, hands=10)
    for number in range(8):
        play_round(enroll(f"S{number}"), flawlessly, decisions=7 if number < 7 else None)
    players = shown(classroom)["top"]["players"]
    assert [place.number for place, _, _ in players] == [1] * 6
    assert players[0][1].name == "S7"
    assert "2 more share place 1" in wall()
    assert "± 0.00" not in wall()


def test_a_hidden_leader_keeps_their_row_without_a_name(classroom, enroll, wall):
    start(classroom)
    play_round(student := enroll("Rude"))
    roster.set_hidden(student, True)
    assert [student for _, student, _ in shown(classroom)["top"]["players"]] == [None]


def test_with_nothing_at_stake_nobody_is_ranked(classroom, enroll, wall):
    round = start(classroom)
    play_round(student := enroll())
    with totals_of(round, frozenset([student.pk])) as totals:
        totals.by_student[student.pk].cost = totals.by_student[student.pk].stake = 0
    assert "Nobody is ranked" in wall()
    assert "<table" not in wall()


@pytest.mark.parametrize(("has_accuracy", "leader"), [(True, "Accurate"), (False, "Thrifty")])
def test_accuracy_ranks_where_the_game_has_it_and_otherwise_the_score(
    classroom, enroll, monkeypatch, has_accuracy, leader
):
    round = start(classroom)
    monkeypatch.setattr(game_of(round), "has_accuracy", has_accuracy)
    accurate, thrifty = students = enroll("Accurate"), enroll("Thrifty")
    for student in students:
        play_round(student)
    with totals_of(round, frozenset(student.pk for student in students)) as totals:
        # One gave up more chips than the other, but a smaller share of what was at stake.
        for student, cost, stake in (accurate, 4, 40), (thrifty, 2, 10):
            one = totals.by_student[student.pk]
            one.cost, one.stake, one.score = cost, stake, one.par - cost
    assert [student.name for _, student, _ in shown(classroom)["top"]["players"]] == [leader]


def test_the_wall_shows_the_opponent_and_the_accuracy(classroom, enroll, wall):
    start(classroom)
    assert "Round 1 against The Bull is on" in wall()
    assert "faces/aggressive.svg" in wall()
    play_round(enroll(), flawlessly)
    _, _, live, _, top, compared, _ = wall().split('<section id="screen-')
    for screen in live, top, compared:
        assert "The Bull" in screen
        assert "faces/aggressive.svg" in screen
        assert "<strong>100</strong>" in screen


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
    assert [
        (round.bot, totals.chips) for round, _, totals, _ in shown(classroom)["rounds"]
    ] == chips


def test_the_last_four_rounds_with_hands_are_compared(classroom, enroll):
    student = enroll()
    for number in range(1, 9):
        start(classroom, hands=1)
        if number != 5:
            play_round(student)
    classroom.rounds.filter(number=6).update(kind=Round.Kind.HOMEWORK)
    classroom.rounds.filter(number=8).update(grading=Round.Grading.DISCARDED)
    assert shown(classroom)["round"].number == 7
    assert [row[0].number for row in shown(classroom)["rounds"]] == [2, 3, 4, 7]


def test_only_a_strategy_round_has_a_sixth_screen(classroom, wall):
    start(classroom, bot="", hands=0, game="kuhn", kind=Round.Kind.STRATEGY)
    assert 'id="to-screen-6"' in wall()
    start(classroom)
    assert 'id="to-screen-6"' not in wall()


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
    assert "Each bar needs at least 3 students" in wall()


def test_a_shortened_name_keeps_the_number_that_tells_it_apart(classroom, enroll, wall):
    start(classroom)
    enroll("W" * 24)
    play_round(enroll("W" * 24))
    assert f"<span>{'W' * 24}</span> (2)" in wall()
