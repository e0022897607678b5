import pytest
from django.test import Client

from dicepoker_site.classroom import access, codes, roster
from dicepoker_site.classroom.models import Classroom, Student
from dicepoker_site.play.models import Match
from dicepoker_site.web.limits import Limit
from tests.site.classroom.helpers import end, match_of, play_round, start

ADA = {"name": "Ada", "student_id": "007"}


def test_a_visitor_joins_with_the_offered_name(classroom, client):
    name = client.get(classroom.join_path).context["form"]["name"].value()
    page = client.post(classroom.join_path, ADA | {"name": name}, follow=True)
    assert f"You're in, {name}" in page.text


@pytest.mark.parametrize("typed", ["cdf346", " CDF 346 ", "cdf-346", "ＣＤＦ３４６"])
def test_codes_ignore_case_and_spaces(classroom, client, typed):
    assert client.post("/join/", {"code": typed}).url == classroom.join_path
    assert "Take a seat" in client.get(f"/join/{typed}/").text


def test_codes_hold_no_look_alikes():
    assert not set("".join(codes.new_class_code() for _ in range(200))) & set("0O1IL5S8B2Z")


@pytest.mark.parametrize("typed", ["007", " 007\t", "\u200b007\xa0"])
def test_an_id_is_trimmed_and_keeps_its_zeros(classroom, client, typed):
    client.post(classroom.join_path, ADA | {"student_id": typed})
    assert Student.objects.get().student_id == "007"


@pytest.mark.parametrize("fields", [{"student_id": "\u200b"}, {"name": " "}, {"name": "x" * 25}])
def test_a_bad_form_seats_nobody(classroom, client, fields):
    assert "errorlist" in client.post(classroom.join_path, ADA | fields).text
    assert not Student.objects.exists()


def test_the_same_name_stays_distinguishable(enroll):
    names = [enroll(name).name for name in ("Ada", "ada", "Ada (2)", "A\u200bda")]
    assert names == ["Ada", "ada (2)", "Ada (2) (2)", "A\u200bda (3)"]


def test_a_join_form_sent_twice_takes_one_seat(classroom):
    # The second request leaves before the first one's cookies arrive.
    for tap in Client(), Client():
        tap.cookies["csrftoken"] = "a" * 32
        assert "You're in, Ada<" in tap.post(classroom.join_path, ADA, follow=True).text
    assert Student.objects.count() == 1


def test_closed_joining_keeps_out_newcomers_only(classroom, client, lecturer, enroll, browser_of):
    ada = browser_of(enroll().player)
    lecturer.do("joining", on="no")
    assert "Joining is closed" in client.post(classroom.join_path, ADA).text
    assert "You're in" in ada.get(classroom.join_path).text
    assert Student.objects.count() == 1


def test_simulated_students_cannot_fill_the_real_seats(classroom, enroll, monkeypatch):
    monkeypatch.setattr(roster, "MAX_STUDENTS", 1)
    enroll(simulated=True)
    assert Client().post(classroom.join_path, ADA).status_code == 302
    assert "This class is full" in Client().post(classroom.join_path, ADA).text


def test_an_existing_player_cannot_pass_for_simulated(classroom, client, player):
    client.post(classroom.join_path, ADA | {"simulated": "yes"})
    assert not Student.objects.get().simulated


def test_practice_has_no_hints_and_gives_way_to_the_round(classroom, enroll, browser_of):
    ada, path = browser_of(enroll().player), f"{classroom.join_path}practice/"
    practice = ada.get(path).context["match"]
    assert not practice.offers_hints
    assert ada.get(path).context["match"].pk == practice.pk
    start(classroom)
    assert ada.get(path, follow=True).context["match"].kind == Match.Kind.CLASS


def test_a_reload_returns_to_the_same_hand(classroom, enroll, browser_of):
    start(classroom)
    ada = browser_of(enroll().player)
    first, second = (ada.get(classroom.join_path).context["table"] for _ in range(2))
    assert (first.match.pk, first.hand) == (second.match.pk, second.hand)


def test_the_result_and_the_review_lead_back_to_the_class(classroom, enroll, browser_of):
    start(classroom)
    match = play_round(student := enroll())
    ada = browser_of(student.player)
    review = f"/matches/{match.pk}/review/"
    assert review in ada.get(classroom.join_path).text
    for path in match.get_absolute_url(), review:
        assert f'href="{classroom.join_path}">Back to your class' in ada.get(path).text


def recover(client, student, code=None):
    path = f"{student.classroom.join_path}recover/"
    return client.post(path, {"code": code or student.spaced_recovery_code.lower()}, follow=True)


def test_a_recovery_code_moves_the_seat_and_its_hands(classroom, client, enroll, browser_of):
    start(classroom)
    match = play_round(student := enroll(), decisions=2)
    old_phone = browser_of(student.player)
    shown = recover(client, student).context["match"]
    assert (shown.pk, shown.hands) == (match.pk, 2)
    assert old_phone.get(match.get_absolute_url()).status_code == 404


def test_a_recovery_code_never_hands_over_an_account(classroom, client, new_player):
    account = new_player(is_guest=False)
    private = Match.objects.create(player=account, bot="rock")
    visitor = recover(client, roster.join(classroom, account, "Ada")).context["user"]
    assert visitor.is_guest
    assert client.get(private.get_absolute_url()).status_code == 404


def test_recovering_after_joining_again_loses_neither_seat(classroom, enroll, browser_of):
    start(classroom)
    first, second = enroll("Ada"), enroll("Again")
    play_round(second)
    assert recover(browser_of(second.player), first).context["student"] == first
    assert "Review round 1" in recover(Client(), second).text


def test_somebody_who_arrives_after_a_round_gets_no_match_in_it(classroom, enroll):
    start(classroom)
    end(classroom)
    assert match_of(enroll()) is None


def test_a_prankster_is_stopped_and_the_hall_is_not(classroom, client, enroll):
    student = enroll()
    answers = [client.get("/join/XXXXXX/").status_code for _ in range(access.WRONG_CODES.most + 1)]
    assert answers[-2:] == [404, 429]
    assert recover(client, student).status_code == 429
    assert recover(Client(), student).status_code == 200


def test_wrong_recovery_codes_meet_the_limit(client, enroll):
    student = enroll()
    tries = range(access.WRONG_CODES.most + 1)
    answers = [recover(client, student, "X").status_code for _ in tries]
    assert answers[-2:] == [200, 429]


def test_an_address_that_guesses_keeps_only_the_class_it_knew(classroom, lecturer, monkeypatch):
    monkeypatch.setattr(access, "WRONG_CODES_BY_ADDRESS", Limit("wrong codes", 3, 10))
    other = Classroom.objects.create(owner=classroom.owner, code="HJK799")
    lecturer.get(classroom.get_absolute_url())
    assert [Client().get("/join/XXXXXX/").status_code for _ in range(4)] == [404, 404, 404, 429]
    assert Client().get(other.join_path).status_code == 429
    assert Client().get(classroom.join_path).status_code == 200
