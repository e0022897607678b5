import re

import pytest
from django.test import Client

from dicepoker_site.challenges import models
from dicepoker_site.challenges.models import Challenge
from dicepoker_site.play import table
from dicepoker_site.play.models import Hand, Match, Record
from tests import exact
from tests.site.helpers import play


def share(client, match):
    client.post(f"/matches/{match.pk}/challenge/share/")
    return Challenge.objects.get(match=match).get_absolute_url()


def take_up(link):
    """A new guest's browser, and their match."""
    friend = Client()
    friend.post(link)
    return friend, Match.objects.latest("pk")


def results(client, match):
    return client.get(f"/matches/{match.pk}/challenge/")


def dealt(match, *fields):
    return [[hand.details[field] for field in fields] for hand in match.finished_hands()]


@pytest.mark.parametrize("bot", ["bluffer", "mystery", "modeler", "tilter"])
def test_the_same_choices_give_the_same_match(client, played, bot):
    match = played(bot, starting_seat=1)
    _, again = take_up(share(client, match))
    again = play(again, lambda hand: hand.die >= 3).match
    assert again.is_closed
    assert [h.details for h in again.finished_hands()] == [
        h.details for h in match.finished_hands()
    ]


def test_other_choices_meet_the_same_dice_and_a_bot_that_starts_afresh(client, played):
    match = played("modeler", kind="ranked")
    _, other = take_up(share(client, match))
    other = play(other, lambda hand: False).match
    chance = "seat", "bet", "die", "bot_die"
    assert dealt(other, *chance) == dealt(match, *chance)
    strategies = dealt(other, "bot_strategy"), dealt(match, "bot_strategy")
    assert strategies[0][0] == strategies[1][0]
    assert strategies[0] != strategies[1]
    assert other.player.is_guest
    assert [record.player for record in Record.objects.all()] == [match.player]


def test_both_see_the_two_results_and_the_hands_where_they_parted(client, played):
    match = played("aggressive")
    friend, other = take_up(share(client, match))
    other = play(other, lambda hand: hand.die >= 5).match
    parted = [hand.number for hand in match.finished_hands() if hand.details["die"] in (3, 4)]
    for browser, own, theirs in (client, match, other), (friend, other, match):
        page = results(browser, own)
        comparison = page.context["comparison"]
        assert [difference.own.hand for difference in comparison.differences] == parted
        assert (comparison.own.chips, comparison.other.chips) == (own.chips, theirs.chips)
        details = [hand.details for hand in theirs.finished_hands()]
        assert comparison.other.accuracy == pytest.approx(exact.accuracy_of_stored(details))
        assert theirs.player.nickname in page.text


@pytest.mark.parametrize("folder", ["owner", "friend"])
def test_no_page_depends_on_a_die_that_its_reader_did_not_see(client, played, folder):
    """One folds every hand and the other sees every showdown. Then the bot's dice are moved."""
    match = played("aggressive", lambda hand: folder != "owner", decisions=12)
    friend, other = take_up(share(client, match))
    play(other, lambda hand: folder != "friend")
    browser, own = (client, match) if folder == "owner" else (friend, other)

    def pages():
        texts = (
            browser.get(f"/matches/{own.pk}/{end}").text for end in ("", "challenge/", "review/")
        )
        return [re.sub(r"\w{64}", "TOKEN", text) for text in texts]

    before = pages()
    for hand in Hand.objects.all():
        hand.details["bot_die"] = hand.details["bot_die"] % 6 + 1
        hand.chips = -hand.chips if hand.match_id != own.pk else hand.chips
        hand.save()
    totals = r"<tr><th scope=.row.>Chips.*"
    assert [re.sub(totals, "", page) for page in pages()] == [re.sub(totals, "", p) for p in before]


def test_nothing_is_compared_until_the_friend_has_finished(client, played):
    match = played()
    friend, other = take_up(share(client, match))
    play(other, decisions=3)
    assert results(friend, other).url == other.get_absolute_url()
    assert "comparison" not in results(client, match).context
    table.leave(other)
    other.refresh_from_db()
    assert results(client, match).context["comparison"].own.hands == other.hands < match.hands


def test_opening_the_link_starts_nothing_and_everybody_gets_one_try(client, played):
    match = played()
    link = share(client, match)
    assert "challenges you" in Client().get(link).text
    friend, other = take_up(link)
    assert friend.post(link, follow=True).redirect_chain[-1][0] == other.get_absolute_url()
    assert client.post(link).url == f"/matches/{match.pk}/challenge/"
    assert Match.objects.count() == 2


def test_a_withdrawn_link_stays_dead_and_those_who_played_keep_their_result(client, played):
    match = played()
    link = share(client, match)
    assert share(client, match) == link
    friend, other = take_up(link)
    client.post(f"/matches/{match.pk}/challenge/withdraw/")
    play(other)
    assert results(friend, other).context["comparison"]
    assert share(client, match) != link
    assert Client().get(link).status_code == Client().post(link).status_code == 404


def test_a_key_has_128_random_bits():
    keys = {models.new_key() for _ in range(100)}
    assert len(keys) == 100
    assert all(re.fullmatch(r"[\w-]{22}", key) for key in keys)


@pytest.mark.parametrize(
    "fields", [{"end": False}, {"decisions": 0}, {"deals": [[5, 6, 1]], "hand_limit": 1}]
)
def test_an_open_empty_or_set_match_gives_no_link(client, played, fields):
    match = played(**fields)
    assert client.post(f"/matches/{match.pk}/challenge/share/").status_code == 404
    assert "Challenge a friend" not in client.get(match.get_absolute_url()).text


@pytest.mark.parametrize(
    ("method", "end"), [("get", ""), ("post", "share/"), ("post", "withdraw/")]
)
def test_a_friend_cannot_act_as_the_owner(client, played, method, end):
    match = played()
    friend, _ = take_up(share(client, match))
    assert getattr(friend, method)(f"/matches/{match.pk}/challenge/{end}").status_code == 404


def test_a_friends_match_outlives_the_owners_account(client, played):
    match = played()
    link = share(client, match)
    friend, other = take_up(link)
    match.player.delete()
    assert play(other).match.hands == match.hands
    assert "Compare with" not in friend.get(other.get_absolute_url()).text
    assert Client().get(link).status_code == 404


def test_a_long_match_gives_only_its_first_hands(client, played, monkeypatch):
    monkeypatch.setattr(models, "MOST_HANDS", 5)
    _, other = take_up(share(client, played()))
    assert play(other).match.hands == 5
