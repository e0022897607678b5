"""The modeler tells its read, and remembers a person from one practice match to the next."""

import re

import pytest

from dicepoker_site.games.cards.game import CardGame
from dicepoker_site.play import storage, table
from tests.site.cards.playing import fetch, play, restart

HANDS = 25  # of checking and calling, which is far from any solver's play
EVIDENCE = re.compile(r"\b0 of \d+ ")
YARDSTICK = "The solver does so"


def practice(player):
    return storage.start_practice_match(player, "modeler", "limit-holdem", {})


def read_in(client, match):
    return client.get(f"/matches/{match.pk}/coach/").context["bot"].read


def test_it_reads_a_person_who_always_calls(sit, client):
    match = sit(bot="modeler")
    assert 'id="speech"' in fetch(client, match)
    assert "I am watching how you play" in fetch(client, match, "coach/")
    play(match, HANDS)
    tells, speech = fetch(client, match, "coach/").split('id="speech"')
    assert EVIDENCE.search(tells)
    assert EVIDENCE.search(speech)
    assert YARDSTICK in tells


def test_a_ranked_match_tells_the_read_only_at_its_end(sit, client, monkeypatch):
    monkeypatch.setattr("dicepoker_site.play.ladder.RANKED_HANDS", HANDS)
    match = sit(bot="modeler", ranked=True)
    assert 'id="speech"' not in fetch(client, match)
    assert "Its read on you" not in fetch(client, match)
    assert client.get(f"/matches/{match.pk}/coach/").status_code == 403
    play(match, HANDS)
    assert YARDSTICK in fetch(client, match)


def test_resigning_does_not_buy_a_look_at_its_read(sit, client):
    match = sit(bot="modeler", ranked=True)
    play(match, 2)
    table.leave(match)
    page = fetch(client, match)
    assert "Your score and the review would give its play away" in page
    assert "Its read on you" not in page


def test_the_solver_tells_no_read(sit, client):
    match = sit(bot="solver", hand_limit=1)
    assert "Its read on you" not in fetch(client, match)
    assert client.get(f"/matches/{match.pk}/coach/").status_code == 404
    play(match)
    assert "Its read on you" not in fetch(client, match)


def test_somebody_else_finds_no_read(sit, client, new_player):
    match = sit(bot="modeler")
    client.force_login(new_player())
    assert client.get(f"/matches/{match.pk}/coach/").status_code == 404


def test_it_remembers_earlier_practice_until_told_to_forget(sit, client, player):
    first = sit(bot="modeler")
    play(first, HANDS)
    table.leave(first)
    known = read_in(client, first)
    restart()
    second = practice(player)
    assert read_in(client, second) == known
    assert "Welcome back" in fetch(client, second, "coach/")
    assert table.look(second).match.dealt.get().details["strategy"] != "solver"
    client.post(f"/matches/{second.pk}/forget/")
    assert read_in(client, practice(player)).decisions == 0


@pytest.mark.parametrize("most", [2, 3])
def test_it_recalls_only_the_latest_hands(sit, client, player, monkeypatch, most):
    monkeypatch.setattr(CardGame, "most_hands_recalled", most)
    first = sit(bot="modeler")
    play(first, 5)
    table.leave(first)
    second = practice(player)
    assert f"I remember {most} hands" in fetch(client, second, "coach/")
    assert 0 < read_in(client, second).decisions < read_in(client, first).decisions
