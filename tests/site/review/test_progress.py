import pytest

import bots
from dicepoker_site.play import storage
from dicepoker_site.review.models import DrillHand
from game.dice import Seat, best_response
from tests import exact
from tests.site.helpers import following, play

FLAWLESS = following(best_response(bots.create("rock").strategy()))


def calls_everything(hand):
    return hand.seat is Seat.BB or FLAWLESS(hand)


def progress(client):
    return client.get("/progress/").context


def test_a_visitor_without_matches_is_invited_to_play(client, db):
    assert "No progress to show yet" in client.get("/progress/").text
    assert client.post("/drill/", follow=True).redirect_chain[-1][0] == "/progress/"


def test_the_trend_compares_the_latest_matches_with_those_before(client, played):
    careless = played(choose=calls_everything)
    assert progress(client)["trend"] is None
    played(choose=FLAWLESS)
    played(choose=calls_everything, decisions=2)  # too short to judge
    assert progress(client)["trend"] == (1, pytest.approx(100), pytest.approx(careless.accuracy))
    assert "Going up" in client.get("/progress/").text


def test_leaks_add_up_over_matches_and_the_costliest_comes_first(client, played):
    matches = [played(choose=calls_everything, decisions=decisions) for decisions in (90, 60)]
    deals = [hand.details for match in matches for hand in match.finished_hands()]
    calls = [d for d in deals if d["seat"] and d["played"] and d["bet"] > 10 and d["die"] <= 2]
    cost = sum(-2 - exact.values(1, d["bet"], d["die"], d["bot_strategy"][0])[1] for d in calls)
    leaks = progress(client)["leaks"]
    [leak] = [leak for leak in leaks if "You call bets above 10 with a 1 or 2" in leak.sentence]
    assert (leak.times, leak.cost) == (len(calls), pytest.approx(float(cost)))
    assert [leak.cost for leak in leaks] == sorted((leak.cost for leak in leaks), reverse=True)
    assert len(leaks) == 3


def test_flawless_play_has_no_leak_and_nothing_to_drill(client, played):
    played(choose=FLAWLESS)
    assert (progress(client)["leaks"], progress(client)["to_drill"]) == ([], 0)


@pytest.mark.parametrize("fields", [{"kind": "ranked"}, {"kind": "class"}, {"bot": "mystery"}])
def test_an_open_match_that_keeps_a_secret_is_left_out(client, played, fields):
    played(choose=lambda hand: hand.die < 3, end=False, **fields)
    client.post("/drill/")
    assert progress(client)["latest"] == progress(client)["leaks"] == []
    assert not DrillHand.objects.exists()


def answer(client, rightly):
    """Answer the drill's next hand, and return it."""
    hand = client.get("/drill/").context["hand"]
    action = hand.decision.best_action if rightly else hand.decision.action
    page = client.post(f"/drill/{hand.pk}/", {"action": action}, follow=True)
    assert ("Yes: " in page.text) == rightly
    return hand


def test_a_drill_deals_a_mistake_again_until_it_is_put_right(client, played):
    match = played(choose=calls_everything, decisions=90)
    client.post("/drill/")
    asked = client.get("/drill/")
    assert asked.context["opponent"] == match.opponent
    assert "averages" not in asked.text
    missed = answer(client, rightly=False)
    others = [answer(client, rightly=True) for _ in range(DrillHand.objects.count() - 1)]
    assert len(set(others)) >= 3
    assert missed not in others
    assert answer(client, rightly=True) == missed
    assert client.get("/drill/").url == "/progress/"
    assert progress(client)["put_right"] == len(others) + 1
    match.refresh_from_db()
    assert match.accuracy == pytest.approx(progress(client)["overall"].accuracy)


def test_the_next_drill_brings_other_hands_and_an_unfinished_one_goes_on(client, played):
    played(choose=calls_everything, decisions=90)
    for _ in range(2):
        client.post("/drill/")
    first = {answer(client, rightly=True) for _ in range(DrillHand.objects.count())}
    assert len(first) <= 5
    client.post("/drill/")
    assert answer(client, rightly=True).number not in {hand.number for hand in first}


def test_an_answer_is_shown_only_after_a_legal_try(client, played):
    played(choose=calls_everything)
    client.post("/drill/")
    path = f"/drill/{DrillHand.objects.first().pk}/"
    assert client.post(path, {"action": "raise"}).url == client.get(path).url == "/drill/"


@pytest.mark.parametrize("method", ["get", "post"])
def test_somebody_elses_drill_does_not_exist(client, player, new_player, method):
    match = play(storage.start_match(new_player(), "rock"), decisions=3).match
    hand = DrillHand.objects.create(match=match, number=1, tried="fold")
    assert getattr(client, method)(f"/drill/{hand.pk}/").status_code == 404
