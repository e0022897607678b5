"""The review, the drill and challenges."""

import pytest

from dicepoker_site.challenges.models import Challenge
from dicepoker_site.play import storage, table
from dicepoker_site.play.models import Match
from tests.site.games.trees.playing import answer, dealt, play


@pytest.fixture
def folded_king(player):
    """Against a bot that always bets, folding a king gives up 3 chips."""
    match = dealt(player, "kuhn", "aggressive", "KJ")
    answer(match, "check", "fold")
    return match


def test_the_review_asks_the_costliest_decision_again(client, folded_king):
    review = client.get(f"/matches/{folded_king.pk}/review/")
    [decision] = review.context["costliest"]
    assert str(decision.situation) == "You hold a king. You check, it bets\xa01. Fold or call?"
    assert (decision.cost, decision.is_sound) == (3, False)
    titles = [each.title for each in review.context["comparisons"]]
    assert titles == ["Betting a king", "Calling a bet with a king"]
    retry = client.get(f"/matches/{folded_king.pk}/review/1/?action=call").text
    assert "Yes: call." in retry
    assert retry.count(">50%</td>") == 2


def test_progress_names_the_leak_and_the_drill_puts_it_right(client, folded_king):
    leak = "In Kuhn poker, with a king against a bet, you fold when it is better to call."
    assert leak in client.get("/progress/").text
    hand = client.post("/drill/", follow=True).context["hand"]
    assert "Yes: call." in client.post(f"/drill/{hand.pk}/", {"action": "call"}, follow=True).text


def test_a_leduc_leak_speaks_of_the_board(client, player):
    answer(dealt(player, "leduc", "caller", "JKJ"), "check", "check")
    leak = "In Leduc poker, with a pair, you check when it is better to bet."
    assert leak in client.get("/progress/").text


def test_a_leduc_retry_pictures_the_board_once_it_is_out(client, player):
    match = dealt(player, "leduc", "caller", "KJQ")
    answer(match, "check", "check")
    page = client.get(f"/matches/{match.pk}/review/").text
    assert (page.count('data-rank="K"'), page.count('data-rank="Q"')) == (1, 1)
    assert 'data-rank="J"' not in page


@pytest.mark.parametrize(("game", "bot"), [("kuhn", "modeler"), ("leduc", "random")])
def test_a_friend_who_plays_alike_gets_the_same_hands(client, player, new_player, game, bot):
    original = storage.start_match(player, bot, game)
    play(original, hands=20)
    table.leave(original)
    client.post(f"/matches/{original.pk}/challenge/share/")
    client.force_login(friend := new_player())
    client.post(f"/challenge/{Challenge.objects.get().key}/")
    attempt = Match.objects.get(player=friend)
    play(attempt)
    first, second = ([hand.details for hand in m.finished_hands()] for m in (original, attempt))
    assert first == second
    assert "Two of a mind" in client.get(f"/matches/{attempt.pk}/challenge/").text


def test_progress_compares_a_game_only_with_itself(client, player):
    play(dealt(player, "kuhn", "caller", *["KJ"] * 10))
    play(dealt(player, "leduc", "caller", *["KJQ"] * 10))
    assert client.get("/progress/").context["trend"] is None
    play(dealt(player, "kuhn", "caller", *["KJ"] * 10))
    page = client.get("/progress/")
    assert page.context["trend"].change == 0
    assert "Steady at Kuhn poker:" in page.text
