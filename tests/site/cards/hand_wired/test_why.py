"""The explanation of a played decision."""

import re
from dataclasses import replace

import numpy as np
import pytest

from bots.cards.hand_wired import HandWired
from dicepoker_site.games.cards import deal, history
from dicepoker_site.games.cards.hand_wired import views
from dicepoker_site.play import storage, table
from dicepoker_site.play.models import Match
from dicepoker_site.web.runtime import runtime
from game.cards import Kind, shuffled_deck
from game.cards.events import DECISIONS


@pytest.fixture
def play(player, monkeypatch):
    """Plays some hands of a seeded match, always calling."""
    runtime.reset()  # tests reuse a match's id, and here its seed too
    rng = np.random.default_rng(3)
    monkeypatch.setattr(deal, "shuffled_deck", lambda: shuffled_deck(rng))

    def play(bot="hand-wired", game="limit-holdem", hands=3, seats=3):
        match = storage.start_match(player, bot, game, options={"seats": seats})
        match.seed = 7
        match.save()
        shown = table.look(match)
        while shown.match.hands < hands:
            action = "discard" if shown.hand and shown.hand.seen.legal.draw else "call"
            shown = table.act(match, shown.match.prompt, {"action": action})
        return shown.match

    return play


def choices(match):
    """For each action of each finished hand: its address, its event and the person's last view."""
    for hand in match.finished_hands():
        seen = history.view_of(match, hand).seen
        events = [e for e in seen.events if e.kind in DECISIONS or e.kind is Kind.DISCARD]
        for place, event in enumerate(events):
            yield f"/matches/{match.pk}/hands/{hand.number}/why/{place}/", event, seen


def links(client, match):
    pages = (client.get(f"/matches/{match.pk}/hands/{n + 1}/") for n in range(match.hands))
    return [link for page in pages for link in re.findall(r'"(\S+/why/\d+/)"', page.text)]


@pytest.mark.parametrize("bot", ["hand-wired", "hand-wired-reader"])
def test_the_explanation_is_the_very_thought_that_was_played(client, play, monkeypatch, bot):
    played, think = [], HandWired.think

    def recording(self, view):
        played.append(think(self, view))
        return played[-1]

    with monkeypatch.context() as patch:
        patch.setattr(HandWired, "think", recording)
        match = play(bot)
    by_bots = (address for address, event, _ in choices(match) if event.seat)
    thoughts = dict(zip(by_bots, played, strict=False))
    addresses = links(client, match)
    assert addresses
    for address in addresses:
        shown = client.get(address).context["explanation"].thought
        assert (shown.activations == thoughts[address].activations).all()


def test_only_bots_that_reached_showdown_are_linked_or_explained(client, play):
    match = play()
    shown = [url for url, e, seen in choices(match) if e.seat and e.seat in seen.result.shown]
    hidden = [(url, event) for url, event, _ in choices(match) if url not in shown]
    assert links(client, match) == shown
    assert any(event.seat for _, event in hidden)
    assert {client.get(url).status_code for url, _ in hidden} == {404}


def test_the_list_of_decisions_links_all_that_the_replays_do(client, play):
    match = play()
    listed = re.findall(r'"(\S+/why/\d+/)"', client.get(f"/matches/{match.pk}/why/").text)
    assert listed
    assert sorted(listed) == sorted(links(client, match))


@pytest.mark.parametrize(("bot", "is_linked"), [("hand-wired-reader", True), ("caller", False)])
def test_table_hands_and_result_lead_to_the_list(client, play, bot, is_linked):
    match = play(bot, hands=1)
    address = match.get_absolute_url()
    pages = [client.get(address), client.get(f"{address}hands/")]
    Match.objects.filter(pk=match.pk).update(state=Match.State.CLOSED)
    runtime.reset()
    pages.append(client.get(address))
    assert "What does it prove?" in pages[-1].text
    assert [f"{address}why/" in page.text for page in pages] == [is_linked] * 3
    assert client.get(f"{address}why/").status_code == (200 if is_linked else 404)


def test_a_draw_never_gives_away_the_discards(client, play):
    match, explained = play(game="five-card-draw", hands=6), 0
    for address, event, seen in choices(match):
        if (page := client.get(address)).status_code == 200:
            cards = page.context["explanation"].thought.situation.cards
            assert set(cards) == set(seen.result.shown[event.seat])
            explained += 1
    assert explained


def test_other_bots_have_nothing_to_explain(client, play):
    match = play("caller", hands=1)
    assert not links(client, match)
    assert {client.get(address).status_code for address, _, _ in choices(match)} == {404}


def test_the_hand_in_play_is_not_explained(client, play):
    match = play(hands=1)
    for action in range(3):
        assert client.get(f"/matches/{match.pk}/hands/2/why/{action}/").status_code == 404


def test_an_outsider_is_not_shown_it(client, play, new_player):
    match = play()
    address = links(client, match)[0]
    client.force_login(new_player())
    assert client.get(f"/matches/{match.pk}/why/").status_code == 404
    assert client.get(address).status_code == 404


def test_a_network_that_now_decides_otherwise_says_so(client, play, monkeypatch):
    address = links(client, play())[0]
    monkeypatch.setattr(views, "action_for", lambda thought, view: "fold")
    page = client.get(address)
    assert "has been rewired" in page.text
    assert "Layer by layer" not in page.text


def test_explanations_are_limited(client, play, monkeypatch):
    address = links(client, play())[0]
    monkeypatch.setattr(views, "EXPLANATIONS", replace(views.EXPLANATIONS, most=1))
    assert [client.get(address).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize("kind", ["practice", "ranked"])
def test_every_table_against_it_leads_to_its_reasons(client, player, kind):
    form = {"game": "limit-holdem", "bot": "hand-wired", "kind": kind}
    page = client.post("/play/", form, follow=True)
    assert page.text.count(f"/matches/{page.context['match'].pk}/why/") == 1
