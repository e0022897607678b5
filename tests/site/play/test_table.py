"""Acting, saving and resuming, below the level of pages and sockets."""

import random
from datetime import timedelta

import numpy as np
import pytest
from django.db import OperationalError
from django.utils import timezone

import bots
from dicepoker_site.games.dice import game
from dicepoker_site.play import match_cache, storage, table, turns
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.games.base import IllegalActionError
from dicepoker_site.play.models import BotRecord, Match, Record
from dicepoker_site.play.replies import reply
from dicepoker_site.web.runtime import runtime
from game.dice import Observations, Seat, equilibrium, value
from tests.site.helpers import play

FOLD = {"action": "fold"}


@pytest.fixture(autouse=True)
def seeded_dealer(monkeypatch):
    monkeypatch.setattr(game, "dealer", random.Random(1))


def restart():
    runtime.reset()


def stored(match):
    return list(match.dealt.order_by("number").values_list("number", "details", "chips", "score"))


def strategy_in_force(match):
    with match_cache.use(match) as cached:
        cached.refresh()
        return cached.opponents().strategy().copy()


def test_a_restart_shows_the_same_table(player):
    match = storage.start_match(player, "modeler")
    before = play(match, decisions=120)
    restart()
    after = table.look(match)
    assert (after.hand, after.recent, after.results) == (before.hand, before.recent, before.results)


def test_the_bot_knows_what_its_seat_saw_and_remembers_it_after_a_restart(player):
    match = storage.start_match(player, "modeler")
    play(match, lambda hand: hand.die > 3, decisions=30)
    twin = bots.create("modeler", seed=match.seed)
    for _, deal, chips, _ in stored(match)[:-1]:
        played = [deal["played"], deal["bot_plays"]][:: 1 if deal["seat"] == Seat.SB else -1]
        ending = 0 if not played[0] else 1 + played[1]
        seen = deal["die"] if ending == 2 else 0
        hand = (1 - deal["seat"], deal["bet"], deal["bot_die"], ending, seen, -chips)
        twin.observe(Observations(*([number] for number in hand)))
    assert np.array_equal(strategy_in_force(match), twin.strategy())
    restart()
    assert np.array_equal(strategy_in_force(match), twin.strategy())


@pytest.mark.parametrize("offset", [-1, 1, 10**30])
def test_an_answer_to_another_prompt_changes_nothing(player, offset):
    match = storage.start_match(player, "rock")
    shown = play(match, decisions=3)
    before = stored(match)
    assert table.act(match, shown.match.prompt + offset, FOLD).hand == shown.hand
    assert stored(match) == before


def test_a_process_with_an_old_memory_cannot_play_a_hand_again(player):
    match = storage.start_match(player, "tilter")
    prompt = table.look(match).match.prompt
    elsewhere = match_cache.CachedMatch(match)
    elsewhere.refresh()
    step = GAMES["dice"].act(None, elsewhere.pending.details, {"action": "bet"})
    turns.save_turn(elsewhere.advance(step))
    before = stored(match)
    assert table.act(match, prompt, FOLD).match.prompt == prompt + 1
    assert stored(match) == before


def test_an_action_of_the_other_seat_is_refused(player):
    match = storage.start_match(player, "rock")
    with pytest.raises(IllegalActionError, match="bet or fold"):
        table.act(match, table.look(match).match.prompt, {"action": "call"})


def test_a_failed_commit_is_explained_and_leaves_no_trace_in_the_bot(player, monkeypatch):
    match = storage.start_match(player, "counter")
    shown = play(match, decisions=5)
    before = strategy_in_force(match)

    def full(*arguments):
        raise OperationalError("database or disk is full")

    with monkeypatch.context() as broken:
        broken.setattr(turns, "save_turn", full)
        fields = {"prompt": str(shown.match.prompt), "action": shown.hand.verb}
        assert "Nothing was lost" in reply(match, fields)
    assert table.look(match).hand == shown.hand
    assert np.array_equal(strategy_in_force(match), before)


def test_a_bot_that_raises_stops_only_its_own_table(player, monkeypatch):
    broken, other = storage.start_match(player, "tilter"), storage.start_match(player, "rock")
    fields = FOLD | {"prompt": str(table.look(broken).match.prompt)}
    with monkeypatch.context() as patch:
        patch.setattr(bots.available()["tilter"], "observe", lambda *arguments: 1 / 0)
        assert "The bot ran into a problem" in reply(broken, fields)
        assert play(other, decisions=1).match.hands >= 1
    assert "You fold." in reply(broken, fields)


def test_a_ranked_match_is_100_hands_whose_sums_are_its_totals(player):
    match = play(storage.start_ranked_match(player, "bluffer"), lambda hand: hand.die > 2).match
    numbers, deals, chips, scores = zip(*stored(match), strict=True)
    assert numbers == tuple(range(1, 101))
    assert [deal["seat"] for deal in deals] == [0, 1] * 50
    for totals in Match.objects.get(), Record.objects.get(), BotRecord.objects.get():
        assert (totals.hands, totals.chips) == (100, sum(chips))
        assert totals.score == pytest.approx(sum(scores))
        spread = np.sqrt(50 * (np.var(scores[::2], ddof=1) + np.var(scores[1::2], ddof=1)))
        assert totals.skill.ci95 == pytest.approx(1.96 * spread / 100)


def test_equilibrium_play_scores_zero_against_itself_without_spread(player):
    match = storage.start_ranked_match(player, "equilibrium")
    ended = play(match, lambda hand: equilibrium()[hand.seat, hand.bet - 3, hand.die - 1] > 0.5)
    assert ended.match.skill.rounded() == (0, 0)


def test_the_stored_score_finds_the_exact_value_of_a_style(player):
    match = storage.start_match(player, "bluffer", hand_limit=1000)
    skill = play(match, lambda hand: hand.die >= 4).match.skill
    four_plus = np.broadcast_to(np.arange(1, 7) >= 4, (2, 16, 6))
    exact = value(four_plus, bots.create("bluffer").strategy())
    assert skill.mean == pytest.approx(exact, abs=1.5 * skill.ci95)


def test_a_player_has_one_open_ranked_match_a_bot(player):
    first = storage.start_ranked_match(player, "rock")
    assert storage.start_ranked_match(player, "rock") == first
    assert storage.start_ranked_match(player, "random") != first


def test_resigning_folds_the_pending_hand_and_counts_once(player):
    match = storage.start_ranked_match(player, "aggressive")
    play(match, lambda hand: False, decisions=2)
    table.leave(match)
    table.leave(match)
    record = Record.objects.get()
    assert (record.hands, record.chips, record.rating) == (3, -4, None)


def test_resigning_cannot_collect_one_seat(player):
    for _ in range(4):
        match = storage.start_ranked_match(player, "aggressive")
        table.look(match)
        table.leave(match)
    assert Record.objects.get().first_seat_hands == 2


@pytest.mark.parametrize(("days", "ended"), [(6.9, 0), (7.1, 1)])
def test_seven_idle_days_end_a_ranked_match(player, days, ended):
    for match in storage.start_ranked_match(player, "rock"), storage.start_match(player, "rock"):
        table.look(match)
    Match.objects.update(last_played=timezone.now() - timedelta(days=days))
    table.end_abandoned_matches()
    assert Match.objects.filter(state="closed", hands=1, chips=-1).count() == ended
    assert Record.objects.count() == ended


def test_ending_practice_takes_back_the_pending_hand(player):
    match = storage.start_match(player, "aggressive")
    play(match, decisions=2)
    table.leave(match)
    assert table.look(match).hand is None
    assert match.dealt.count() == 2
    assert not Record.objects.exists()


def test_a_paused_match_takes_no_action_and_keeps_its_deal(player):
    match = storage.start_match(player, "rock")
    shown = table.look(match)
    storage.set_state([match.pk], Match.State.PAUSED)
    assert table.act(match, shown.match.prompt, FOLD).match.hands == 0
    storage.set_state([match.pk], Match.State.OPEN)
    assert table.look(match).hand == shown.hand


def test_an_action_is_one_transaction_of_two_statements(player, django_assert_num_queries):
    match = storage.start_match(player, "modeler")
    prompt = play(match, decisions=20).match.prompt
    with django_assert_num_queries(2 + 2):  # The test's own transaction adds a savepoint.
        table.act(match, prompt, FOLD)


def test_resuming_takes_the_same_few_queries_however_long_the_match(
    player, django_assert_num_queries
):
    match = storage.start_match(player, "modeler")
    play(match, decisions=150)
    restart()
    with django_assert_num_queries(4):
        table.look(match)


def test_a_games_own_template_needs_no_marks_for_the_socket(player, monkeypatch, settings):
    own = {"own.html": '<div id="table" data-version="{{ table.match.prompt }}"></div>'}
    loaders = {"loaders": [("django.template.loaders.locmem.Loader", own)]}
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"APP_DIRS": False, "OPTIONS": loaders}]
    monkeypatch.setattr(GAMES["dice"], "template", "own.html")
    match = storage.start_match(player, "aggressive")
    marked = f'<div hx-swap-oob="innerHTML" data-match="{match.pk}" id="table" data-version="1">'
    assert marked in reply(match, {})
