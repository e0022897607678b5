import re
from html import unescape

import pytest
from django.urls import reverse

from dicepoker_site.games.dice.hands import Deal
from dicepoker_site.games.dice.review.quiz import questions
from dicepoker_site.play.models import Match
from dicepoker_site.review.models import Guess
from dicepoker_site.web.runtime import runtime
from game.dice import Ending

ANSWERS = {question.name: 1 for question in questions()}
WITHOUT_HINTS = [{"kind": "ranked"}, {"kind": "class"}, {"hints": False}]


def addresses(match):
    pages = [
        reverse(page, args=[match.pk]) for page in ("coach:advice", "dice:guess", "review:review")
    ]
    return [*pages, reverse("review:retry", args=[match.pk, 1])]


def test_somebody_elses_match_does_not_exist(client, played, new_player):
    match = played()
    client.force_login(new_player())
    assert {client.get(address).status_code for address in addresses(match)} == {404}
    client.logout()
    assert {client.get(address).status_code for address in addresses(match)} == {404}


def test_a_card_match_has_no_dice_review(client, played):
    match = played()
    Match.objects.update(game="razz")
    assert {client.get(address).status_code for address in addresses(match)} == {404}


@pytest.mark.parametrize("fields", WITHOUT_HINTS)
def test_an_open_match_without_hints_gives_nothing_away(client, played, fields):
    match = played("modeler", decisions=6, end=False, **fields)
    coach, guess, review, retry = addresses(match)
    assert client.get(coach).status_code == client.get(retry).status_code == 403
    for response in (client.get(review), client.get(guess), client.post(guess, ANSWERS)):
        assert response.templates[0].name == "review/not_yet.html"
    assert not Guess.objects.exists()
    assert coach not in client.get(match.get_absolute_url()).text


@pytest.mark.parametrize("kind", ["ranked", "class"])
def test_the_read_shows_once_such_a_match_has_ended(client, played, kind):
    match = played("modeler", decisions=6, kind=kind)
    review = reverse("review:review", args=[match.pk])
    assert review in client.get(match.get_absolute_url()).text
    assert "Its read on you" in client.get(review).text


def test_a_match_without_hands_has_nothing_to_review(client, played):
    _, guess, review, _ = addresses(played(decisions=0))
    assert "Nothing to review" in client.get(review).text
    assert "Nothing to review" in client.get(guess).text


def test_the_pending_hand_cannot_be_retried_for_its_answer(client, played):
    match = played(decisions=3, end=False)
    pending = reverse("review:retry", args=[match.pk, match.hands + 1])
    assert client.get(pending).status_code == 404


@pytest.mark.parametrize("bot", ["modeler", "counter", "tilter", "mystery"])
def test_no_page_depends_on_a_die_that_was_never_shown(client, played, bot):
    match = played(bot)
    client.post(reverse("dice:guess", args=[match.pk]), ANSWERS)

    def pages():
        runtime.reset()
        texts = [client.get(address).text for address in addresses(match)]
        return [re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", text) for text in texts]

    before = pages()
    hidden = [h for h in match.dealt.all() if Deal(**h.details).outcome.ending != Ending.SHOWDOWN]
    for hand in hidden:
        hand.details["bot_die"] = 7 - hand.details["bot_die"]
        hand.save()
    assert hidden
    assert pages() == before


def test_an_open_match_warns_before_it_gives_the_mystery_away(client, played):
    *_, review, retry = addresses(played("mystery", lambda hand: hand.die < 3, end=False))
    for address in review, retry:
        warning = client.get(address).text
        assert "gives the secret away" in warning
        assert "heat-" not in warning
    page = client.get(re.search(r'href="([^"]+)">Show it anyway', warning)[1]).text
    assert "heat-map" in page
    assert "averages" in client.get(unescape(re.search(r'hx-get="([^"]+)"', page)[1])).text


@pytest.mark.parametrize(("bot", "end"), [("mystery", True), ("rock", False)])
def test_a_review_with_no_secret_to_keep_opens_at_once(client, played, bot, end):
    *_, review, _ = addresses(played(bot, decisions=2, end=end))
    assert "heat-map" in client.get(review).text
