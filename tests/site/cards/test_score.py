"""The score without luck, against the solver and its modeler."""

import re
import threading

import numpy as np
import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from bots.cards.solver.bot import Modeler
from bots.cards.solver.hands import SeenHand
from bots.cards.solver.score import score
from bots.cards.solver.strategy import Strategy, load
from dicepoker_site.classroom import roster, rounds
from dicepoker_site.classroom.models import Classroom
from dicepoker_site.classroom.projector import plots, screens
from dicepoker_site.classroom.projector.totals import totals_of
from dicepoker_site.games.cards import deal
from dicepoker_site.games.cards.deal import PERSON, Deal
from dicepoker_site.games.cards.game import CARD_GAMES
from dicepoker_site.play import storage, table
from dicepoker_site.play.models import IDLE_LIMIT, Match, Record
from dicepoker_site.play.replies import reply
from dicepoker_site.play.totals import Totals
from tests.site.cards.playing import act, at_random, fetch, finish_hand, play, restart
from tests.site.cards.test_secrets import TOKEN, shuffle_hidden_cards
from tests.site.play.test_resuming import open_table

HOLDEM = CARD_GAMES["limit-holdem"]


def expected_score(hand):
    dealt = Deal.load(hand.details)
    seen = SeenHand.of(dealt.view(PERSON))
    return pytest.approx(100 * score(seen, load(dealt.strategy), load()))


@pytest.mark.parametrize("bot", ["solver", "modeler"])
def test_each_hand_is_stored_with_its_strategy_and_its_score_without_luck(sit, bot):
    match = sit(bot=bot)
    play(match, hands=8, choose=at_random(np.random.default_rng(0)))
    hands = list(match.finished_hands())
    assert hands[0].details["strategy"] == "solver"
    assert [hand.score for hand in hands] == [expected_score(hand) for hand in hands]
    assert any(hand.score != 5 * hand.chips for hand in hands)


def test_a_hand_that_was_under_way_when_its_bot_was_trained_anew_counts_its_chips(sit, monkeypatch):
    match = sit(bot="solver", top="7c2d AsAh")
    act(match, "call")
    monkeypatch.setattr(Strategy, "chances", lambda *_: np.tile([1.0, 0, 0], (1326, 1)))
    finish_hand(match)
    hand = match.finished_hands().get()
    assert hand.score == 5 * hand.chips


def test_against_other_bots_the_score_is_the_chips(sit, client):
    match = sit(bot="caller", hand_limit=3)
    play(match, hands=3)
    assert all(hand.score == 5 * hand.chips for hand in match.finished_hands())
    page = fetch(client, match)
    assert "with the luck left in" in page
    assert not re.search("Luck (cost|gave)", page)


def test_a_hand_stored_without_a_strategy_still_loads():
    details = vars(Deal.shuffled("limit-holdem", 0, 2, uneven=False)).copy()
    del details["strategy"]
    assert Deal.load(details).strategy == ""


@pytest.mark.parametrize("calls", [0, 1, 2])
@pytest.mark.parametrize("times_out", [False, True])
def test_a_forfeited_hand_is_scored_once(sit, monkeypatch, calls, times_out):
    match = sit(bot="solver", ranked=True, top="AsAh KsKh")
    for _ in range(calls):
        assert act(match, "call").hand
    scored = []
    monkeypatch.setattr(deal, "score", lambda *given: scored.append(1) or score(*given))
    if times_out:
        Match.objects.update(last_played=timezone.now() - 2 * IDLE_LIMIT)
        table.end_abandoned_matches()
    else:
        table.leave(match)
    hand = match.finished_hands().get()
    assert hand.chips < 0
    assert (hand.score, scored) == (expected_score(hand), [1])


@pytest.mark.django_db(transaction=True)
async def test_the_thread_of_the_quick_tables_never_scores(new_player, monkeypatch):
    threads = []
    monkeypatch.setattr(deal, "score", lambda *_: threads.append(threading.current_thread()) or 0)
    player = await sync_to_async(new_player)()
    match = await sync_to_async(storage.start_match)(player, "solver", "limit-holdem")
    tab = await open_table(match)
    await tab.receive_from(timeout=30)
    # The person has the button, so the first prompt allows a fold.
    await tab.send_json_to({"prompt": "1", "action": "fold"})
    await tab.receive_from(timeout=30)
    await tab.disconnect()
    assert [thread.name.split("_")[0] for thread in threads] == ["slow"]


def test_a_rebuilt_bot_finishes_the_hand_with_the_stored_strategy(sit, monkeypatch):
    match = sit(bot="modeler")
    restart()
    monkeypatch.setattr(Modeler, "strategy", lambda bot: load("wild"))
    asked, chances = set(), Strategy.chances

    def spy(strategy, *given):
        asked.add(strategy.name)
        return chances(strategy, *given)

    monkeypatch.setattr(Strategy, "chances", spy)
    finish_hand(match)
    assert asked == {"solver"}
    play(match)
    assert match.dealt.get(number=2).details["strategy"] == "wild"


def test_neither_the_score_nor_a_page_depends_on_the_bots_hidden_cards(sit, client):
    match = sit(bot="modeler")
    play(match, hands=4, choose=at_random(np.random.default_rng(1)))

    def everything():
        restart()
        pages = [TOKEN.sub("", fetch(client, match, path)) for path in ("", "coach/", "hands.csv")]
        return [reply(match, {}), *pages]

    before = everything()
    for hand in match.dealt.all():
        shuffle_hidden_cards(hand, np.random.default_rng(0))
    assert everything() == before
    assert all(hand.score == expected_score(hand) for hand in match.finished_hands())


def test_the_summary_gives_luck_in_chips(sit, client):
    match = sit(bot="solver")
    Match.objects.update(state=Match.State.CLOSED, hands=10, chips=100, score=-200)
    page = fetch(client, match)
    assert "Score without luck" in page
    assert "Luck gave you 140 chips." in page
    assert "bb/100, without luck" in client.get("/matches/").text


def test_the_verdict_speaks_of_the_score_since_the_chips_may_say_otherwise(sit, client):
    match = sit(bot="solver")
    Match.objects.update(
        state=Match.State.CLOSED, hands=40, chips=600, score=-2000, squares=200_000
    )
    page = fetch(client, match)
    assert "You won 600 chips" in page
    assert "Your score is below zero by more than" in page


def test_the_list_of_matches_gives_the_unit_on_a_phone_too(sit, client):
    play(sit(bot="solver", hand_limit=1), hands=1)
    assert re.search(r'"score-line">[^<]* bb/100<', client.get("/matches/").text)


def test_the_board_ranks_by_the_score_and_says_so(sit, client, monkeypatch):
    monkeypatch.setattr("dicepoker_site.play.ladder.RANKED_HANDS", 3)
    match = sit(bot="solver", ranked=True)
    ended = play(match, hands=3).match
    assert Record.objects.get().rating == pytest.approx(ended.score / 3)
    assert "Ranked by the score without luck" in client.get("/leaderboard/limit-holdem/").text
    other = client.get("/leaderboard/limit-holdem/caller/").text
    assert "with the luck left in" in other
    assert "without luck" not in other


@pytest.mark.parametrize(("bot", "luck"), [("solver", "taken out"), ("caller", "left in")])
def test_a_class_round_shows_its_score_in_big_blinds(client, player, new_player, bot, luck):
    classroom = Classroom.objects.create(owner=new_player(is_guest=False), code="CDF346")
    student = roster.join(classroom, player, "Ada")
    rounds.start(classroom, 1, bot, 3, "limit-holdem")
    ended = play(Match.objects.get(kind=Match.Kind.CLASS), hands=3).match
    round = classroom.latest_round()
    with totals_of(round, frozenset([student.pk])) as totals:
        assert totals.scores[-1] == pytest.approx(ended.chips - ended.luck)
    wall = screens.render(classroom)
    assert f"bb/100, with the luck {luck}" in wall
    assert ("Luck against skill" in wall) == (bot == "solver")
    rounds.set_state(classroom, 1, Match.State.CLOSED)
    assert f"bb/100, with the luck {luck}" in client.get(classroom.join_path).text


def test_the_projector_draws_chips_and_score_on_one_scale():
    luckless, scoring = Totals(), HOLDEM.scoring("solver")
    for seat in 0, 0, 1, 1:
        luckless.add_hand(seat, chips=20, score=100, par=0, decisions=[])
    assert 'd="M50.0 ' in plots.luck_against_skill(scoring, [luckless], [])
    [bar] = plots.round_bars([("bb/100", scoring, luckless)])
    assert re.search(r'x1="50%" x2="(.+?)"', bar[bar.index("bar won") :])[1] in bar.split("cx=")[1]
