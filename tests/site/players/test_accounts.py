import pytest
from django.contrib.auth import get_user
from django.contrib.auth.hashers import make_password
from django.db import connection
from django.test import Client

from dicepoker_site.play import storage, table
from dicepoker_site.play.models import Match, Record
from dicepoker_site.players import forms, guests
from dicepoker_site.players.models import Player
from dicepoker_site.web.limits import Limit
from tests.site.helpers import play

PASSWORD = "dice-are-cast"


def sign_up(client, username="ada", query=""):
    fields = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/account/sign-up/" + query, fields)


def log_in(client, username="ada", password=PASSWORD, **options):
    return client.post("/account/login/", {"username": username, "password": password}, **options)


def test_a_guest_who_signs_up_keeps_everything(client, player):
    match = storage.start_match(player, "rock")
    sign_up(client)
    assert client.get(match.get_absolute_url()).status_code == 200
    client.post("/account/logout/")
    assert client.get(match.get_absolute_url()).status_code == 404
    log_in(client, "Ada")
    account = get_user(client)
    assert (account.pk, account.nickname, account.is_guest) == (player.pk, player.nickname, False)


@pytest.mark.parametrize("username", ["ada", "ADA"])
def test_a_taken_username_is_refused_and_the_guest_stays(client, player, new_player, username):
    new_player(username="ada")
    assert "That username is taken" in sign_up(client, username).text
    assert get_user(client).is_guest


@pytest.mark.parametrize(
    ("taken", "typed"), [("Émile", "émile"), ("ΟΔΟΣ", "οδος"), ("Straße", "STRASSE")]
)
def test_usernames_ignore_case_in_every_alphabet(client, db, taken, typed):
    sign_up(client, taken)
    client.logout()
    assert "That username is taken" in sign_up(client, typed).text
    log_in(client, typed)
    assert get_user(client).username == taken


def test_two_old_accounts_that_differ_only_in_case_both_still_log_in(client, new_player):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite ever took both names.")
    for username in "Émile", "émile":
        twin = new_player(username=username, is_guest=False, password=make_password(PASSWORD))
        twin.clean()
        log_in(client, username)
        assert get_user(client) == twin


@pytest.fixture
def account(new_player):
    return new_player(username="ada", is_guest=False, password=make_password(PASSWORD))


def test_a_guest_who_logs_in_brings_their_matches(client, player, account):
    match = storage.start_match(player, "rock")
    hand = play(match, decisions=3).hand
    assert "What you played as a guest is now in My matches" in log_in(client, follow=True).text
    assert client.get(match.get_absolute_url()).context["table"].hand == hand
    assert list(Player.objects.all()) == [account]


def test_a_guests_ranked_hands_never_reach_the_accounts_rank(client, player, account):
    play(storage.start_ranked_match(account, "rock"))
    before = list(Record.objects.filter(player=account).values())
    own_open = storage.start_ranked_match(account, "rock")
    play(storage.start_ranked_match(player, "rock"))
    guests_open = storage.start_ranked_match(player, "rock")
    play(guests_open, decisions=10)
    log_in(client)
    assert play(guests_open).match.hands == 100
    assert account.matches.count() == 4
    assert list(Record.objects.values()) == before
    assert storage.start_ranked_match(account, "rock") == own_open


def test_a_guests_ranked_match_goes_by_one_name_on_every_page(client, player, account):
    match = storage.start_ranked_match(player, "caller", "razz")
    shown = table.look(match)
    while not shown.match.hands:  # An empty match is not listed.
        shown = table.act(match, shown.match.prompt, {"action": "call"})
    log_in(client)
    for path in "/", "/matches/", match.get_absolute_url(), f"{match.get_absolute_url()}hands/":
        assert "Played as a guest" in client.get(path).text, path


def test_a_wrong_password_or_another_account_moves_nothing(client, player, account):
    match = storage.start_match(player, "rock")
    log_in(client, password="wrong")
    sign_up(client, "bob")
    log_in(client)
    assert list(player.matches.all()) == [match]


def test_a_username_taken_while_the_password_is_hashed_is_refused(client, new_player, monkeypatch):
    rival = {"username": "Émile", "is_guest": False}
    monkeypatch.setattr(Player, "set_password", lambda *arguments: new_player(**rival))
    assert "That username is taken" in sign_up(client, "émile").text


def test_a_page_opened_before_becoming_a_guest_still_starts_a_match(db):
    client = Client(enforce_csrf_checks=True)
    form = {"csrfmiddlewaretoken": str(client.get("/").context["csrf_token"])}
    assert [client.post("/play/", form).status_code for _ in range(2)] == [302, 302]


def test_logging_in_from_a_page_leads_back_to_it(client, db):
    assert 'href="/account/login/?next=/matches/7/"' in client.get("/matches/7/").text


@pytest.mark.parametrize(
    ("target", "lands_on"), [("/matches/", "/matches/"), ("//elsewhere.test", "/"), ("admin", "/")]
)
def test_signing_up_leads_on_only_within_the_site(client, db, target, lands_on):
    assert sign_up(client, query=f"?next={target}").url == lands_on


def test_changing_the_password_keeps_this_browser_logged_in(client, db):
    sign_up(client)
    new = "another-long-one"
    fields = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    assert "At least 8 characters, and not a common one." in client.get("/account/password/").text
    client.post("/account/password/", fields)
    assert get_user(client).check_password(new)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Zoë   Ng ", "Zoë Ng"), ("Zoe\u0308", "Zoë"), ("a\u202eb\x07\nc", "ab c"), ("🎲", "🎲")],
)
def test_a_nickname_is_tidied(client, player, typed, kept):
    client.post("/account/", {"nickname": typed})
    assert get_user(client).nickname == kept


# U+3164 and U+2800 are a blank letter and a blank symbol. Tidying turns U+FB2C into three.
@pytest.mark.parametrize(
    "typed", ["", " ", "\u200b", "\u3164", "\u2800", "x" * 25, "\ufb2c" * 24, "a\x00"]
)
def test_an_unusable_nickname_is_explained(client, player, typed):
    assert "errorlist" in client.post("/account/", {"nickname": typed}).text
    assert get_user(client).nickname == player.nickname


def test_markup_in_a_nickname_stays_text(client, player):
    client.post("/account/", {"nickname": "<img src=x onerror=f()>"})
    play(storage.start_ranked_match(player, "modeler"))
    for path in "/", "/leaderboard/", "/account/", "/account/delete/", "/account/login/":
        assert "&lt;img src=x" in client.get(path).text
        assert "<img src=x" not in client.get(path).text


def test_deleting_an_account_needs_its_password_and_takes_its_matches(client, player):
    play(storage.start_ranked_match(player, "rock"))
    sign_up(client)
    assert "not your password" in client.post("/account/delete/", {"password": "no"}).text
    client.post("/account/delete/", {"password": PASSWORD})
    assert not any(model.objects.exists() for model in (Player, Match, Record))


def test_a_guest_is_deleted_by_the_button_and_not_by_the_link(client, player):
    client.get("/account/delete/")
    assert Player.objects.exists()
    client.post("/account/delete/")
    assert not Player.objects.exists()


def test_guessing_locks_one_account_from_one_address(client, db):
    for username in "ada", "bob":
        sign_up(client, username)
        client.logout()
    for _ in range(forms.WRONG_PASSWORDS.most):
        assert "do not match" in log_in(client, password="guess").text
    assert log_in(client).status_code == 429
    assert log_in(client, "bob").status_code == 302
    assert log_in(client, REMOTE_ADDR="127.0.0.2").status_code == 302


def test_a_flood_of_guests_meets_a_limit(client, db, monkeypatch):
    monkeypatch.setattr(guests, "NEW_PLAYERS", Limit("new players", most=3, minutes=10))
    for status in 302, 302, 302, 429:
        client.cookies.clear()
        assert client.post("/play/").status_code == status
    assert Player.objects.count() == 3
