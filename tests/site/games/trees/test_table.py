import pytest
from django.utils.html import strip_tags

import bots
from dicepoker_site import background
from dicepoker_site.games.trees import game as small_poker
from dicepoker_site.play import storage, table
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.games.base import IllegalActionError
from dicepoker_site.play.models import Match, Record
from dicepoker_site.web.runtime import runtime
from game.trees import LEDUC, equilibrium
from tests.site.games.trees.playing import answer, cautiously, dealt, play
from tests.site.helpers import csv_rows

BOTH = pytest.mark.parametrize("game", ["kuhn", "leduc"])


def words(shown):
    return " ".join(strip_tags(shown.html()).split())


@pytest.mark.parametrize(
    ("game", "bot", "cards", "actions", "verdict"),
    [
        ("kuhn", "aggressive", "QK", "check call", "Its king beats your queen. You lose 2."),
        ("kuhn", "aggressive", "QJ", "check fold", "You fold. You lose 1."),
        ("kuhn", "honest", "QJ", "bet", "It folds. You win 1."),
        ("leduc", "caller", "JKJ", "bet bet", "Your pair of jacks beats its king. You win 7."),
        ("leduc", "caller", "QQK", "check check", "You both have a queen. You split the pot."),
        (
            *("leduc", "aggressive", "KQQ", "bet call check raise"),
            "You bet 2, it raises, you call. The board is a queen. "
            "You check, it bets 4, you raise, it calls. "
            "Its pair of queens beats your king. You lose 13.",
        ),
    ],
)
def test_a_hand_ends_in_a_sentence(player, game, bot, cards, actions, verdict):
    assert verdict in words(answer(dealt(player, game, bot, cards), *actions.split()))


@pytest.mark.parametrize(
    ("game", "alike", "actions"),
    [
        ("kuhn", ["QJ", "QK"], ["check", "fold"]),
        ("leduc", ["QJJ", "QKQ", "QQK"], ["check", "fold"]),
        ("leduc", ["QJK", "QKK"], ["check", "call", "bet", "fold"]),
    ],
)
def test_no_page_depends_on_a_card_that_was_not_shown(client, player, game, alike, actions):
    def pages(cards):
        match, seen = dealt(player, game, "aggressive", cards, cards, pk=1), []
        for action in actions:
            seen += [table.look(match).html(), client.get("/matches/1/coach/").text]
            answer(match, action)
        seen += [table.look(match).html(), client.get("/matches/1/review/1/").text]
        seen.append(csv_rows(client.get("/matches/1/hands.csv")))
        match.delete()
        return seen

    first, *others = map(pages, alike)
    assert all(other == first for other in others)


@pytest.mark.parametrize("action", ["fold", "call", "raise", "c", ""])
def test_an_illegal_action_says_what_is_legal(player, action):
    with pytest.raises(IllegalActionError, match=r"Here you can check or bet\."):
        answer(dealt(player, "kuhn", "caller", "JQ"), action)


@BOTH
def test_a_restart_in_the_middle_of_a_hand_changes_nothing(player, game):
    def hands(restarts):
        small_poker.dealer.seed(2)
        match = storage.start_match(player, "modeler", game, hand_limit=8)

        def choose(seen):
            if restarts:
                runtime.reset()
            return seen.betting.legal["c"]

        play(match, choose)
        return list(match.finished_hands().values_list("details", "score"))

    assert hands(restarts=True) == hands(restarts=False)


def test_resigning_plays_the_hand_out_and_seals_the_modelers_score(player):
    match = storage.start_ranked_match(player, "modeler", "leduc")
    table.look(match)
    table.leave(match)
    match.refresh_from_db()
    assert (match.hands, match.is_closed, match.is_sealed) == (1, True, True)


def test_a_ranked_match_reaches_its_board(client, player):
    match = storage.start_ranked_match(player, "caller", "kuhn")
    play(match, lambda seen: "bet" if seen.card == "K" else "check")
    assert Record.objects.get().rating == 100
    # A king wins 2, a jack loses 1, and a queen breaks even.
    assert match.skill.mean == pytest.approx(1 / 3)
    assert "You are number <strong" in client.get("/leaderboard/kuhn/caller/").text


def test_the_download_has_each_hand_as_it_was_seen(client, player):
    match = dealt(player, "leduc", "aggressive", "JKQ", "QKK")
    answer(match, "check", "fold", "next", "call", "call")
    rows = [
        list(row.values())[:8] for row in csv_rows(client.get(f"/matches/{match.pk}/hands.csv"))
    ]
    assert rows == [
        ["1", "first", "J", "", "crf", "You fold", "", "-1"],
        ["2", "second", "K", "K", "rc/rc", "Your pair of kings beats its queen", "Q", "7"],
    ]


def test_a_published_entry_plays_its_table_and_is_not_the_bot_of_its_name(client, player):
    chances = equilibrium(LEDUC).chances
    published = chances.round(6).reshape(-1, 3, 3).tolist()
    match = storage.start_match(player, "modeler", "leduc", strategy=published)
    played = GAMES["leduc"].opponents(match).bot.strategy()
    assert played.chances == pytest.approx(chances, abs=1e-5)
    assert 'id="speech"' not in play(match, cautiously, hands=3).html()
    assert "Its read on you" not in client.get(f"/matches/{match.pk}/review/").text


def test_a_server_warms_each_game_up_once_and_a_table_does_not_repeat_it(monkeypatch):
    created, games = [], (small_poker.Kuhn(), small_poker.Leduc())
    monkeypatch.setattr(small_poker, "SMALL_GAMES", games)
    monkeypatch.setattr(bots, "create", lambda name, game, seed=None: created.append((name, game)))
    [job] = [job for job, pause in background.JOBS.items() if pause == background.ONLY_ONCE]
    job()
    games[1].opponents(Match(bot="caller"))
    assert created == [("modeler", "kuhn"), ("modeler", "leduc"), ("caller", "leduc")]


@BOTH
def test_the_lobby_offers_every_bot_and_the_lab(client, db, game):
    page = client.get(f"/play/{game}/").text
    assert page.count('class="bot"') == 6
    assert f'href="/lab/{game}/solver/"' in page
    assert ('href="/lab/kuhn/"' in page) == (game == "kuhn")


def test_the_two_stand_first_on_the_cards_page(client, db):
    page = client.get("/cards/").text
    assert page.index("/play/kuhn/") < page.index("/play/leduc/") < page.index("/cards/limit-")
