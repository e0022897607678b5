"""Moves that wait together are committed together, and each fails alone."""

import random
import threading
from types import SimpleNamespace

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext

import bots
from dicepoker_site.play import match_cache, storage, table, turns
from dicepoker_site.play.games.base import IllegalActionError
from dicepoker_site.play.models import Match, Record
from dicepoker_site.web.runtime import runtime
from tests.site.helpers import play

FOLD = {"action": "fold"}


def fold_in(match):
    return table.Move(match, table.look(match).match.prompt, FOLD)


def prompts(matches):
    return [Match.objects.get(pk=match.pk).prompt for match in matches]


@pytest.fixture
def matches(player):
    return [storage.start_match(player, bot) for bot in ("aggressive", "tilter", "rock")]


@pytest.mark.django_db(transaction=True)
def test_they_share_one_commit(matches):
    moves = [fold_in(match) for match in matches]
    with CaptureQueriesContext(connection) as queries:
        table.act_together(moves)
    assert [query["sql"] for query in queries].count("COMMIT") == 1
    assert prompts(matches) == [2, 2, 2]


def test_an_illegal_move_fails_alone(matches):
    moves = [fold_in(match) for match in matches]
    moves[1] = moves[1]._replace(fields={"action": "dance"})
    assert isinstance(table.act_together(moves)[1], IllegalActionError)
    assert prompts(matches) == [2, 1, 2]


def test_a_bot_that_raises_fails_alone(matches, monkeypatch):
    moves = [fold_in(match) for match in matches]
    monkeypatch.setattr(bots.available()["tilter"], "observe", lambda *arguments: 1 / 0)
    assert isinstance(table.act_together(moves)[1], ZeroDivisionError)
    assert prompts(matches) == [2, 1, 2]


def test_a_move_that_another_process_has_answered_changes_nothing(matches):
    moves = [fold_in(match) for match in matches]
    elsewhere = match_cache.CachedMatch(matches[0])
    elsewhere.refresh()
    bet = elsewhere.game.act(None, elsewhere.pending.details, {"action": "bet"})
    turns.save_turn(elsewhere.advance(bet))
    outcomes = table.act_together(moves)
    assert outcomes[0].recent[-1].played
    assert matches[0].dealt.get(number=1).details["played"]
    assert prompts(matches) == [2, 2, 2]


def test_a_paused_and_a_deleted_match_stop_no_other(matches):
    moves = [fold_in(match) for match in matches]
    storage.set_state([matches[0].pk], Match.State.PAUSED)
    storage.delete_matches([matches[1].pk])
    paused, deleted, _ = table.act_together(moves)
    assert paused.match.state == Match.State.PAUSED
    assert isinstance(deleted, Match.DoesNotExist)
    assert prompts(matches[::2]) == [1, 2]


def test_a_row_that_the_database_refuses_fails_alone(matches):
    moves = [fold_in(match) for match in matches]
    with match_cache.use(matches[1]) as cached:
        cached.match.timed_out = None
    assert isinstance(table.act_together(moves)[1], IntegrityError)
    assert prompts(matches) == [2, 1, 2]
    assert table.act(*moves[1]).match.prompt == 2


def test_the_last_hand_of_a_ranked_match_is_settled_among_others(player, matches):
    ranked = storage.start_ranked_match(player, "aggressive")
    play(ranked, decisions=99)
    table.act_together([fold_in(match) for match in [*matches, ranked]])
    assert Record.objects.get().hands == 100
    assert prompts(matches) == [2, 2, 2]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite locks no single row.")
@pytest.mark.django_db(transaction=True)
def test_a_locked_match_fails_alone(matches):
    moves, locked, done = [fold_in(match) for match in matches], *map(threading.Semaphore, (0, 0))

    def lock():
        with transaction.atomic():
            Match.objects.select_for_update().get(pk=matches[0].pk)
            locked.release()
            done.acquire()
        connection.close()

    (thread := threading.Thread(target=lock)).start()
    locked.acquire()
    outcomes = table.act_together(moves)
    done.release()
    thread.join()
    assert isinstance(outcomes[0], OperationalError)
    assert prompts(matches) == [1, 2, 2]


def test_a_batch_waits_for_only_one_lock(matches, monkeypatch):
    moves, waits = [fold_in(match) for match in matches], []

    def wait_in_vain(turn):
        waits.append(turn)
        raise OperationalError("lock timeout")

    monkeypatch.setattr(turns, "_save_together", lambda plain: set())
    monkeypatch.setattr(turns, "save_turn", wait_in_vain)
    monkeypatch.setattr(turns, "time", SimpleNamespace(monotonic=lambda: 5 * len(waits)))
    assert all(isinstance(each, OperationalError) for each in table.act_together(moves))
    assert len(waits) == 1


def test_whatever_is_mixed_in_a_batch_each_answer_is_what_a_restart_would_show(player):
    chance = random.Random(3)
    matches = [storage.start_match(player, "modeler") for _ in range(6)]
    latest = {match: table.look(match) for match in matches}
    for _ in range(40):
        moves = [
            table.Move(
                match,
                latest[match].match.prompt - chance.choice([0, 0, 0, 1]),
                {"action": chance.choice(["fold", "bet", "call"])},
            )
            for match in chance.sample(matches, chance.randint(2, 6))
        ]
        for move, outcome in zip(moves, table.act_together(moves), strict=True):
            if not isinstance(outcome, IllegalActionError):
                latest[move.match] = outcome
    runtime.reset()
    for match, answered in latest.items():
        stored = table.look(match)
        assert answered.match.hands > 3
        assert (stored.hand, stored.results) == (answered.hand, answered.results)
        assert stored.match.chips == sum(stored.results)
