"""Ranked matches that their players have left alone, and ones that their bots cannot go on with."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

import bots
from dicepoker_site.play import storage, table, turns
from dicepoker_site.play.models import Match, Record
from dicepoker_site.play.replies import reply
from dicepoker_site.web.runtime import runtime
from tests.site.helpers import play


def leave_idle():
    Match.objects.update(last_played=timezone.now() - timedelta(days=8))


@pytest.fixture(params=["fails", "is gone"])
def unplayable(request, player, monkeypatch):
    """A ranked match with two hands played and one waiting, whose bot can no longer play."""
    match = storage.start_ranked_match(player, "aggressive")
    play(match, lambda hand: False, decisions=2)
    if request.param == "fails":
        monkeypatch.setattr(bots.available()["aggressive"], "__init__", lambda *_, **__: 1 / 0)
    else:
        Match.objects.update(bot="retired")
    runtime.reset()
    return match


def test_a_match_that_timed_out_says_so(client, player):
    match = storage.start_ranked_match(player, "aggressive")
    play(match, decisions=2)
    leave_idle()
    assert "timed out" in reply(match, {})
    for path in match.get_absolute_url(), "/matches/":
        assert "timed out" in client.get(path).text
    match.refresh_from_db()
    assert (match.timed_out, match.timed_out_hand) == (True, 3)


def test_a_card_hand_that_timed_out_is_not_called_the_players_fold(client, player):
    match = storage.start_ranked_match(player, "caller", "limit-holdem")
    table.look(match)
    leave_idle()
    table.end_abandoned_matches()
    for path in "hands/", "hands/1/":
        page = client.get(match.get_absolute_url() + path).text
        assert "Timed out" in page
        assert "You folded" not in page


def test_a_resigned_match_did_not_time_out(client, player):
    match = storage.start_ranked_match(player, "aggressive")
    table.look(match)
    table.leave(match)
    assert "timed out" not in client.get(match.get_absolute_url()).text


def test_an_idle_match_whose_bot_cannot_play_ends_with_its_finished_hands(client, unplayable):
    leave_idle()
    table.end_abandoned_matches()
    assert client.get("/leaderboard/").status_code == 200
    assert "timed out" in client.get(unplayable.get_absolute_url()).text
    assert (Record.objects.get().chips, unplayable.dealt.count()) == (-3, 2)


def test_a_match_whose_bot_cannot_play_can_be_resigned(client, unplayable):
    client.post(unplayable.get_absolute_url() + "leave/")
    assert (Match.objects.get().state, Record.objects.get().hands) == ("closed", 2)


def test_a_match_whose_bot_cannot_deal_still_has_a_page_to_end_it_on(client, player):
    match = storage.start_match(player, "retired")
    page = client.get(match.get_absolute_url())
    assert "The bot ran into a problem" in page.text
    assert "End match" in page.text


def test_a_match_that_cannot_be_saved_keeps_no_other_from_ending(player, monkeypatch):
    stuck, other = (storage.start_ranked_match(player, bot) for bot in ("rock", "aggressive"))
    leave_idle()
    save_turn = turns.save_turn

    def save_others(turn):
        if turn.match == stuck:
            raise OperationalError("database is locked")
        save_turn(turn)

    monkeypatch.setattr(turns, "save_turn", save_others)
    table.end_abandoned_matches()
    assert list(Match.objects.filter(state="closed")) == [other]


@pytest.mark.parametrize("game", ["dice", "limit-holdem"])
def test_an_open_table_does_not_call_the_timeout_the_players_fold(player, game):
    match = storage.start_ranked_match(player, "aggressive", game)
    table.look(match)
    leave_idle()
    shown = reply(match, {})
    assert "Timed out" in shown
    assert "you fold" not in shown.lower()


def test_the_result_against_a_retired_bot_leads_to_no_broken_page(client, player):
    match = storage.start_ranked_match(player, "aggressive")
    play(match, decisions=2)
    table.leave(match)
    Match.objects.update(bot="retired")
    assert "See your rank" not in client.get(match.get_absolute_url()).text
    review = client.get(match.get_absolute_url() + "review/")
    assert review.status_code == 410
    assert "no longer on this site" in review.text


@pytest.mark.parametrize(("game", "path"), [("dice", "coach/"), ("limit-holdem", "odds/")])
def test_help_against_a_retired_bot_is_no_server_error(client, player, game, path):
    match = storage.start_match(player, "aggressive", game)
    table.look(match)
    Match.objects.update(bot="retired")
    runtime.reset()
    assert client.get(match.get_absolute_url() + path).status_code == 410
