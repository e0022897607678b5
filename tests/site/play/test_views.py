import re

import pytest
from django.urls import reverse

from dicepoker_site.play import storage, table
from dicepoker_site.play.models import Match
from dicepoker_site.web.runtime import runtime
from tests.site.helpers import csv_rows, download, play


def test_play_deals_a_first_hand_to_a_new_guest_in_one_click(client, db):
    page = client.post("/play/", follow=True)
    match = Match.objects.get()
    assert (match.bot, match.kind, match.player.is_guest) == ("modeler", "practice", True)
    assert match.player.nickname in page.text
    assert 'value="bet"' in page.text


@pytest.mark.parametrize("fields", [{"bot": "nobody"}, {"game": "chess"}])
def test_an_unknown_bot_or_game_is_explained(client, db, fields):
    assert "no such" in client.post("/play/", fields, follow=True).text
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("method", "path"), [("get", ""), ("get", "hands.csv"), ("post", "act/"), ("post", "leave/")]
)
@pytest.mark.parametrize("logged_in", [True, False])
def test_somebody_elses_match_does_not_exist(client, player, new_player, method, path, logged_in):
    match = storage.start_match(new_player(), "rock")
    if not logged_in:
        client.logout()
    assert getattr(client, method)(match.get_absolute_url() + path).status_code == 404


def test_a_table_whose_login_has_ended_offers_to_log_in_and_return(client, player):
    address = storage.start_match(player, "rock").get_absolute_url()
    client.logout()
    main = client.get(address).text.partition("<main")[2]
    assert f"{reverse('players:login')}?next={address}" in main


@pytest.mark.parametrize("path", ["act/", "leave/"])
def test_following_a_link_changes_nothing(client, player, path):
    match = storage.start_match(player, "rock")
    assert client.get(match.get_absolute_url() + path).status_code == 405


def test_the_plain_form_plays_without_any_script(client, player):
    match = storage.start_match(player, "aggressive")
    fields = {"prompt": table.look(match).match.prompt, "action": "fold"}
    for _ in range(2):
        assert (
            "You fold. You lose 1."
            in client.post(f"/matches/{match.pk}/act/", fields, follow=True).text
        )
    assert Match.objects.get().hands == 1


def test_a_student_cannot_end_a_class_match(client, player):
    match = storage.start_match(player, "rock", kind=Match.Kind.CLASS)
    assert client.post(f"/matches/{match.pk}/leave/").status_code == 403


def test_a_hand_where_the_bot_folds_first_is_shown_beside_the_one_before(client, player):
    never_plays = [[[0] * 6] * 16] * 2
    match = storage.start_match(player, "statue", strategy=never_plays)
    play(match, decisions=1)
    reveals = re.search(r'(?s)class="reveals".*?</div>', client.get(match.get_absolute_url()).text)[
        0
    ]
    assert re.search("(?s)It folds to your bet. You win 2.*It folds first. You win 1", reveals)


def everything_shown(client, match):
    runtime.reset()
    address = match.get_absolute_url()
    pages = [client.get(address).text, client.get("/matches/").text]
    pages.append(client.post(address + "act/", headers={"X-Live": "1"}).text)
    pages += [
        download(client.get(path)).decode() for path in (address + "hands.csv", "/matches.csv")
    ]
    return [re.sub(r"\b[A-Za-z0-9]{64}\b", "csrf token", page) for page in pages]


@pytest.mark.parametrize("ended", [False, True])
def test_no_page_frame_or_export_depends_on_a_hidden_die(client, player, ended):
    match = storage.start_match(player, "random")
    play(match, lambda hand: hand.die > 3, decisions=30)
    if ended:
        table.leave(match)
    before = everything_shown(client, match)
    for hand in match.dealt.all():
        deal = hand.details
        if not (deal["played"] and deal["bot_plays"]):
            deal["bot_die"] = deal["bot_die"] % 6 + 1
            if deal["seat"] == 0 and not deal["played"]:
                deal["bot_plays"] = not deal["bot_plays"]
            hand.save()
    assert everything_shown(client, match) == before


def test_nothing_shown_of_an_open_ranked_match_depends_on_its_score(client, player):
    match = storage.start_ranked_match(player, "mystery")
    play(match, decisions=10)
    before = everything_shown(client, match)
    Match.objects.update(score=77, par=55, squares=999)
    match.dealt.exclude(score=None).update(score=7)
    assert everything_shown(client, match) == before
    play(match)
    assert 'id="score"' in client.get(match.get_absolute_url()).text


def test_the_downloads_add_up_to_the_match(client, player):
    match = play(storage.start_ranked_match(player, "rock")).match
    hands = csv_rows(client.get(f"/matches/{match.pk}/hands.csv"))
    [listed] = csv_rows(client.get("/matches.csv"))
    assert len(hands) == int(listed["hands"]) == 100
    assert sum(int(hand["chips"]) for hand in hands) == int(listed["chips"]) == match.chips
    assert all(bool(hand["bot's die"]) == (hand["ending"] == "showdown") for hand in hands)


def test_my_matches_lists_only_mine(client, player, new_player):
    play(storage.start_match(player, "rock"), decisions=1)
    play(storage.start_match(new_player(), "bluffer"), decisions=1)
    assert [match.bot for match in client.get("/matches/").context["page"]] == ["rock"]


def test_an_empty_match_is_not_listed_unless_its_first_hand_will_count(client, player):
    table.look(storage.start_match(player, "rock"))
    ranked = storage.start_ranked_match(player, "bluffer")
    assert list(client.get("/matches/").context["page"]) == [ranked]
    assert list(client.get("/").context["unfinished"]) == [ranked]


def test_play_continues_an_open_match_but_not_an_ended_one(client, player):
    first = client.post("/play/").url
    play(Match.objects.get(), decisions=2)
    assert "Play continues your match" in client.get("/").text
    assert client.post("/play/").url == first
    assert client.post("/play/", {"bot": "rock"}).url != first
    client.post(f"{first}leave/")
    assert client.post("/play/").url != first
    assert Match.objects.count() == 3


@pytest.mark.parametrize(
    "fields", [{"hints": False}, {"kind": "class"}, {"strategy": [[[1.0] * 6] * 16] * 2}]
)
def test_play_does_not_continue_a_match_that_something_else_started(client, player, fields):
    other = storage.start_match(player, "modeler", **fields)
    assert client.post("/play/").url != other.get_absolute_url()


@pytest.mark.parametrize(
    ("bot", "kind", "asks"),
    [
        ("rock", "practice", False),
        ("rock", "ranked", True),
        ("rock", "challenge", True),
        ("mystery", "practice", True),
        ("counter", "practice", True),
    ],
)
def test_ending_asks_first_only_if_something_would_be_lost(client, player, bot, kind, asks):
    page = client.get(storage.start_match(player, bot, kind=kind).get_absolute_url()).text
    assert ('<details class="confirm">' in page) == asks
