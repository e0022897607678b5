from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from dicepoker_site.classroom import rounds, simulated_students
from dicepoker_site.classroom.console import commands, status
from dicepoker_site.classroom.models import Classroom, Student
from dicepoker_site.play import storage, table
from dicepoker_site.play.models import BotRecord, Hand, Match, Record
from dicepoker_site.players.models import Player
from tests.site.classroom.helpers import end, match_of, play_round, start

ROUND = {"number": 1, "bot": "rock", "hands": 5}


def manage(lecturer, student, **fields):
    lecturer.post(f"{student.classroom.get_absolute_url()}students/{student.pk}/", fields)
    student.refresh_from_db()


def state_of(student):
    return table.look(match_of(student)).match.state


def test_a_new_class_takes_one_click(lecturer):
    page = lecturer.post("/classes/", follow=True)
    assert Classroom.objects.get(title="My class").spaced_code in page.text


def test_a_guest_is_asked_to_sign_up(client, player):
    assert "Sign up to teach" in client.post("/classes/").text
    assert not Classroom.objects.exists()


@pytest.mark.parametrize("who", ["visitor", "student", "another lecturer"])
def test_only_the_owner_controls_or_exports(classroom, enroll, new_player, browser_of, who):
    student, base = enroll(), classroom.get_absolute_url()
    player = student.player if who == "student" else new_player(is_guest=False)
    outsider = Client() if who == "visitor" else browser_of(player)
    pages = ["", "gradebook.csv", "hands.csv", "feed/", "delete/", f"students/{student.pk}/"]
    forms = [*pages[4:], *(f"do/{name}/" for name in commands.COMMANDS)]
    answers = [outsider.get(base + path) for path in pages]
    answers += [outsider.post(base + path, ROUND | {"removed": "yes"}) for path in forms]
    assert all(answer.status_code == 404 or "/login/" in answer.url for answer in answers)
    assert not classroom.rounds.exists()
    assert Student.objects.filter(removed=False).exists()


def test_a_link_cannot_press_a_button(classroom, lecturer):
    assert lecturer.get(f"{classroom.get_absolute_url()}do/start/", ROUND).status_code == 405


def test_a_double_click_starts_one_round(classroom, lecturer):
    lecturer.do("start", **ROUND)
    lecturer.do("start", **ROUND)
    assert classroom.rounds.get().is_open


def test_a_double_click_is_not_complained_about(lecturer):
    lecturer.do("start", **ROUND)
    assert not list(lecturer.do("start", **ROUND).context["messages"])


def test_a_console_that_is_behind_is_told_so(classroom, lecturer):
    start(classroom, "modeler")
    assert "Round 1 was not started" in lecturer.do("start", **ROUND).text
    end(classroom)
    assert "Round 1 has already ended" in lecturer.do("round", number=1, state="open").text
    assert classroom.rounds.get().bot == "modeler"


@pytest.mark.parametrize("has_played_since", [False, True])
def test_a_logged_out_console_leads_to_the_login_and_back(classroom, client, has_played_since):
    if has_played_since:
        client.post("/play/", {"bot": "rock"})
    base = classroom.get_absolute_url()
    login = f"/account/login/?next={base}"
    assert client.post(f"{base}do/start/", ROUND).url == login
    assert client.post(f"{base}do/start/", headers={"HX-Request": "true"})["HX-Redirect"] == login
    for path in "", "gradebook.csv", "hands.csv", "feed/", "delete/", "students/1/":
        assert client.get(base + path).url == login


@pytest.mark.parametrize("bad", [{"bot": "nobody"}, {"hands": 0}, {"hands": 1001}, {"hands": "x"}])
def test_a_bad_round_is_refused_with_its_cause(classroom, lecturer, bad):
    [field] = bad
    assert f"{field.title()}: " in lecturer.do("start", **ROUND | bad).text
    assert not classroom.rounds.exists()


def test_a_pause_holds_latecomers_too(classroom, lecturer, enroll):
    start(classroom)
    play_round(early := enroll(), decisions=1)
    lecturer.do("round", number=1, state="paused")
    late = enroll()
    assert [state_of(early), state_of(late)] == ["paused", "paused"]
    lecturer.do("round", number=1, state="open")
    assert [play_round(early).hands, play_round(late).hands] == [6, 6]


def test_an_ended_round_stays_ended(classroom, lecturer, enroll):
    start(classroom)
    play_round(student := enroll(), decisions=2)
    lecturer.do("round", number=1, state="closed")
    lecturer.do("round", number=1, state="open")
    assert (classroom.latest_round().is_closed, state_of(student)) == (True, "closed")


def test_a_rename_reaches_the_phone_and_can_be_undone(classroom, lecturer, enroll):
    enroll("Bo")
    manage(lecturer, student := enroll("Rude"), name="Bo")
    assert student.name == "Bo (2)"
    assert student.revision == 1
    manage(lecturer, student, restore_name="")
    assert student.name == "Rude"


def test_a_removed_student_cannot_play_until_let_back_in(classroom, lecturer, enroll, browser_of):
    start(classroom)
    match = play_round(student := enroll(), decisions=2)
    manage(lecturer, student, removed="yes")
    lecturer.do("round", number=1, state="open")
    assert table.act(match, match.prompt, {"action": "fold"}).match.hands == 2
    assert "removed you" in browser_of(student.player).get(classroom.join_path).text
    manage(lecturer, student, removed="no")
    assert play_round(student).hands == 6


def test_a_removed_student_cannot_practice_until_let_back_in(lecturer, enroll, browser_of):
    match = rounds.practice_match(student := enroll())
    phone, address = browser_of(student.player), match.get_absolute_url()
    prompt = table.look(match).match.prompt

    def fold():
        phone.post(f"{address}act/", {"prompt": prompt, "action": "fold"})
        return Match.objects.get(pk=match.pk).prompt > prompt

    manage(lecturer, student, removed="yes")
    assert not fold()
    assert "removed you" in phone.get(address).text
    assert rounds.practice_match(student) is None
    manage(lecturer, student, removed="no")
    assert fold()


def test_upgrading_pauses_the_practice_of_students_removed_before(enroll):
    kept, removed = (rounds.practice_match(enroll()) for _ in range(2))
    Student.objects.filter(practice=removed).update(removed=True)
    migration = "dicepoker_site.classroom.migrations.0003_pause_removed_students_practice"
    import_module(migration).pause(apps, None)
    states = dict(Match.objects.values_list("pk", "state"))
    assert states == {kept.pk: "open", removed.pk: "paused"}


def test_the_console_shows_progress_and_flags_but_no_ids(classroom, lecturer, enroll):
    start(classroom)
    play_round(enroll("<b>Ada</b>", student_id="s0012"), decisions=4)
    enroll("Bo", student_id="S0012")
    page = lecturer.get(classroom.get_absolute_url()).text
    assert 'data-hands="4 0"' in page
    assert page.count(">duplicate ID<") == 2
    assert page.count("s0012") == page.count('data-id="s0012"') == 1
    assert "<b>Ada" not in page


def test_the_feeds_queries_do_not_grow(classroom, enroll, django_assert_num_queries):
    start(classroom)
    for _ in range(5):
        play_round(enroll(), decisions=1)
    with django_assert_num_queries(3):
        assert status.Status(classroom).rows


def test_class_hands_stay_off_the_leaderboard(classroom, enroll):
    start(classroom, hands=100)
    assert play_round(enroll()).is_closed
    assert (Record.objects.count(), BotRecord.objects.count()) == (0, 0)


@pytest.mark.parametrize("way", ["the class", "the account"])
def test_deleting_takes_the_classs_data_and_nothing_else(classroom, lecturer, enroll, way):
    student = enroll()
    own_match = storage.start_match(student.player, "rock")
    table.look(rounds.practice_match(student))
    start(classroom)
    play_round(student)
    play_round(enroll(simulated=True))
    if way == "the class":
        lecturer.post(f"{classroom.get_absolute_url()}delete/")
    else:
        classroom.owner.delete()
    assert list(Match.objects.all()) == [own_match]
    assert list(Player.objects.filter(is_guest=True)) == [student.player]
    assert [model.objects.count() for model in (Classroom, Student, Hand)] == [0, 0, 0]


def test_one_click_fills_the_class_with_students_who_play(classroom, lecturer, monkeypatch):
    monkeypatch.setattr(simulated_students, "THINKING_SECONDS", (0, 0))
    lecturer.do("rehearsal", on="yes")
    assert lecturer.do("rehearsal", on="yes").text.count(">simulated<") == simulated_students.COUNT
    round = start(classroom, hands=2)
    for _ in range(2):
        simulated_students.move(round)
    assert status.Status(classroom).finished == simulated_students.COUNT


def test_clearing_a_rehearsal_keeps_what_real_students_played(classroom, lecturer, enroll):
    real, simulated = enroll(), enroll(simulated=True)
    start(classroom)
    play_round(simulated)
    start(classroom)
    play_round(simulated)
    kept = play_round(real)
    end(classroom)
    lecturer.do("rehearsal", on="no")
    assert [round.number for round in classroom.rounds.all()] == [2]
    assert (list(Student.objects.all()), list(Match.objects.all())) == ([real], [kept])


def test_the_simulated_students_are_counted_among_those_present(classroom, enroll, lecturer):
    def console():
        return lecturer.get(classroom.get_absolute_url()).text

    first, _ = enroll(simulated=True), enroll(simulated=True)
    assert "2 <small>all simulated" in console()
    enroll()
    manage(lecturer, first, removed="yes")
    assert "2 <small>including 1 simulated" in console()
