"""Homework from a student's side."""

import random

import pytest
from django.urls import reverse

from dicepoker_site.classroom import roster
from dicepoker_site.classroom.class_game import class_games
from dicepoker_site.classroom.homework import schedule
from dicepoker_site.classroom.homework.cards import homework_of
from dicepoker_site.classroom.models import RefusedError, Round
from dicepoker_site.classroom.students.screens import screens_of
from dicepoker_site.play import storage, table
from dicepoker_site.play.models import Match
from dicepoker_site.web.runtime import runtime
from tests.site.classroom.helpers import start
from tests.site.helpers import play

FIRST = "/join/CDF346/homework/1/"


@pytest.fixture
def ada(enroll):
    return enroll()


@pytest.fixture
def phone(ada, browser_of):
    return browser_of(ada.player)


def card_of(student):
    return homework_of([student])[student.pk][0]


def test_starting_twice_makes_one_match_and_looking_makes_none(assign, phone):
    assign()
    assert "Play 4 hands by" in phone.get(FIRST).text
    assert not Match.objects.exists()
    addresses = {phone.post(FIRST).url, phone.post(FIRST).url, phone.get(FIRST).url}
    assert addresses == {Match.objects.get().get_absolute_url()}


@pytest.mark.parametrize(("now", "reason"), [(0.9, "not opened yet"), (2, "has passed")])
def test_it_cannot_be_started_outside_its_times(assign, phone, clock, now, reason):
    assign(opens=1, deadline=2)
    clock.go_to(now)
    assert reason in phone.post(FIRST, follow=True).text
    assert not Match.objects.exists()


def test_the_lobby_follows_it_from_upcoming_to_done(classroom, assign, ada, phone, clock):
    round = assign(opens=1)
    assert "Upcoming" in phone.get(classroom.join_path).text
    clock.go_to(1)
    match = schedule.begin(round, ada)
    play(match, decisions=3)
    lobby = phone.get(classroom.join_path).text
    assert "3 of 4 hands" in lobby
    assert "Continue" in lobby
    accuracy = play(match).match.accuracy
    assert card_of(ada).match.accuracy == accuracy
    assert "4 of 4 hands, accuracy" in phone.get(classroom.join_path).text
    assert "Homework 1 is done" in phone.get(f"{match.get_absolute_url()}review/").text


def test_a_term_of_homework_keeps_the_lobby_short(classroom, assign, ada, phone, clock):
    for week in range(12):
        assign(opens=week, deadline=week + 1)
    clock.go_to(6.5)
    current = homework_of([ada])[ada.pk].current
    states = [(card.round.number, card.state) for card in current]
    assert states == [(7, "open"), (8, "upcoming"), (6, "missed"), (5, "missed")]
    assert "See all 12" in phone.get(classroom.join_path).text
    assert phone.get("/join/CDF346/homework/").text.count("<li>") == 12


def test_a_hall_gets_its_homework_in_three_queries(
    assign, enroll, django_assert_num_queries, clock
):
    students = [enroll() for _ in range(5)]
    with django_assert_num_queries(1):
        homework_of(students)
    for round in assign(), assign(deadline=5):
        for student in students:
            play(schedule.begin(round, student), decisions=1)
            schedule.extend(round, student, clock.at(30))
    with django_assert_num_queries(3):
        cards = [card for each in homework_of(students).values() for card in each]
        shown = [(card.state, card.url, card.match.accuracy, card.deadline) for card in cards]
    assert len(shown) == 10


def test_a_live_round_runs_beside_it_and_never_pulls_its_table_away(classroom, assign, ada, phone):
    match = schedule.begin(assign(), ada)
    live = start(classroom)
    page = phone.get(match.get_absolute_url()).text
    assert "/ws/seats/" not in page
    assert "Round 2 is on" in page
    assert "Round 2 is on" in phone.get(f"{FIRST}banner/").text
    assert screens_of([ada])[0].match == live.participations.get().match
    assert f'href="{FIRST}"' in phone.get(classroom.join_path).text
    start(classroom)
    assert play(match).match.hands == 4


def test_the_home_page_reminds_only_of_what_can_be_played(assign, phone, clock):
    assign(opens=1, deadline=2)
    for now in 0, 1, 2:
        clock.go_to(now)
        assert (FIRST in phone.get("/").text) == (now == 1)


def test_a_student_cannot_end_it_or_play_it_again(assign, ada, phone):
    match = schedule.begin(assign(), ada)
    assert phone.post(f"{match.get_absolute_url()}leave/").status_code == 403
    assert play(match).match.hands == 4
    assert phone.post(FIRST).url == match.get_absolute_url()


def test_a_latecomer_can_do_it_and_takes_it_to_another_device(assign, enroll, new_player):
    round = assign()
    match = schedule.begin(round, late := enroll())
    roster.move_seat(late, laptop := new_player())
    assert schedule.begin(round, late) == match
    assert Match.objects.get().player == laptop


def test_a_removed_student_can_neither_start_nor_go_on(assign, ada, phone, clock):
    first, second = assign(), assign(deadline=5)
    match = schedule.begin(first, ada)
    prompt = play(match, decisions=1).match.prompt
    roster.set_removed(ada, True)
    schedule.move(first, clock.at(0), clock.at(48))
    assert table.act(match, prompt, {"action": "fold"}).match.hands == 1
    assert phone.post("/join/CDF346/homework/2/").url == "/join/CDF346/"
    with pytest.raises(RefusedError):
        schedule.begin(second, ada)
    roster.set_removed(ada, False)
    assert play(match).match.hands == 4


def test_somebody_without_a_seat_is_led_to_the_join_page(assign, client, lecturer):
    assign()
    for visitor in client, lecturer:
        assert visitor.post(FIRST).url == visitor.get("/join/CDF346/homework/").url
        assert visitor.get(FIRST).url == "/join/CDF346/"
        assert visitor.get(f"{FIRST}banner/").status_code == 404


def test_discarded_homework_is_gone_until_it_is_restored(assign, ada, phone):
    match = schedule.begin(round := assign(), ada)
    play(match, decisions=1)

    def grade(grading):
        round.grading = grading
        round.save()
        schedule.update_matches(round)

    grade(Round.Grading.DISCARDED)
    assert phone.post(FIRST).status_code == 404
    assert "withdrawn this homework" in phone.get(match.get_absolute_url()).text
    grade(Round.Grading.GRADED)
    assert play(match).match.hands == 4


def test_a_deadline_that_moves_closer_stops_a_table_that_is_in_memory(assign, ada, clock):
    match = schedule.begin(round := assign(), ada)
    prompt = play(match, decisions=1).match.prompt
    schedule.move(round, clock.at(0), clock.at(1))
    clock.go_to(1)
    assert table.act(match, prompt, {"action": "fold"}).match.hands == 1


def test_a_reopened_match_withholds_its_review_and_challenge_until_it_ends(
    assign, ada, phone, clock, client
):
    match = schedule.begin(round := assign(), ada)
    page = match.get_absolute_url()
    play(match, decisions=2)
    clock.go_to(24)
    storage.close_overdue()
    assert "2 hands" in phone.get(f"{page}review/").text
    phone.post(reverse("challenges:share", args=[match.pk]))
    link = match.challenge.get_absolute_url()
    assert client.get(link).status_code == 200

    schedule.extend(round, ada, clock.at(30))
    assert client.get(link).status_code == 404
    assert "review/not_yet.html" in [each.name for each in phone.get(f"{page}review/").templates]
    play(match)
    assert phone.get(f"{page}review/").context["decisions"] == 4
    assert client.get(link).status_code == 200


@pytest.mark.parametrize("name", ["kuhn", "limit-holdem"])
def test_another_games_hand_is_taken_back_at_the_deadline_and_play_goes_on_later(
    classroom, assign, ada, phone, clock, name
):
    game = class_games()[name]
    match = schedule.begin(round := assign(game=name, bot=game.default_bot, hands=30), ada)
    table.look(match)
    clock.go_to(24)
    assert "Closed" in phone.get(match.get_absolute_url()).text
    assert not match.dealt.filter(chips=None).exists()
    schedule.extend(round, ada, clock.at(30))
    shown = table.look(match)
    while not shown.match.is_closed:
        move = game.simulated_move(0, shown.hand) if shown.hand else {}
        shown = table.act(match, shown.match.prompt, move)
    assert "30 of 30 hands" in phone.get(classroom.join_path).text


def test_the_rules_name_a_fixed_bet(assign, phone):
    assign(options={"bet": 10})
    assert "3 to 18" not in phone.get(FIRST).text


@pytest.mark.parametrize("seed", range(5))
def test_a_hand_counts_exactly_when_it_is_played_before_the_students_deadline(
    assign, ada, clock, seed
):
    """Against a plain count, through extensions, moved deadlines, sweeps and restarts."""
    chance = random.Random(seed)
    match = schedule.begin(round := assign(deadline=3, hands=100), ada)
    now, usual, extended, expected = 0, 3, 0, 0
    for _ in range(60):
        prompt = table.look(match).match.prompt
        event = chance.choice(["wait", "wait", "move", "extend", "withdraw", "sweep", "restart"])
        if event == "wait":
            clock.go_to(now := now + chance.randint(0, 2))
            table.act(match, prompt, {"action": "fold"})
            expected += now < max(usual, extended)
        elif event == "move":
            schedule.move(round, clock.at(0), clock.at(usual := now + chance.randint(1, 2)))
        elif event == "extend":
            schedule.extend(round, ada, clock.at(extended := max(now, usual) + 1))
        elif event == "withdraw":
            schedule.withdraw(round, ada)
            extended = 0
        else:
            storage.close_overdue() if event == "sweep" else runtime.reset()
        assert match.finished_hands().count() == card_of(ada).hands == expected
        assert (card_of(ada).state == "open") == (now < max(usual, extended))


@pytest.mark.parametrize("path", ["/join/CDF346/", "/join/CDF346/homework/", FIRST])
def test_an_open_page_is_fetched_again_at_the_opening_and_at_the_deadline(
    assign, phone, clock, path
):
    assign(opens=0.25, deadline=0.75)
    assert 'hx-trigger="every 901s' in phone.get(path).text
    clock.go_to(0.25)
    assert 'hx-trigger="every 1801s' in phone.get(path).text
    clock.go_to(0.75)
    page = phone.get(path).text
    assert 'id="homework"' in page
    assert "hx-trigger" not in page


def test_a_far_deadline_does_not_overflow_a_browsers_timer(assign, phone):
    assign(deadline=24 * 30)
    assert 'hx-trigger="every 86400s' in phone.get("/join/CDF346/").text
