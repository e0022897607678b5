"""A real server that is killed, locked out of its database, or out of disk."""

import json
import os
import random
import re
import sys
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from urllib.error import HTTPError

import pytest
from websockets.exceptions import WebSocketException

from tests.servers import wait_until
from tests.visitors import PATIENCE, Visitor, ask, fold, prompt_in

# Each costs a server's start, so only `.ci/run` tries many moments.
KILLS = 20 if os.environ.get("CI") else 6


class Player:
    """Plays on through dropped sockets, and notes every deal shown and every action answered."""

    def __init__(self, server, seed):
        self.visitor, self.coin = Visitor(server), random.Random(seed)
        self.match = self.visitor.start("modeler")
        self.deals, self.answered, self.latest = defaultdict(set), {}, 0

    def play_until(self, finished):
        while not finished.is_set():
            try:
                with self.visitor.socket(self.match) as socket:
                    self.play(socket, finished)
            except (OSError, WebSocketException):
                time.sleep(0.05)

    def play(self, socket, finished):
        html = socket.recv(PATIENCE)
        assert prompt_in(html) >= self.latest, "An answered action was lost."
        while not finished.is_set():
            prompt = prompt_in(html)
            bet = re.search(r'class="chip">(\d+)', html)[1]
            die = re.search(r'die large" data-face="(\d)', html)[1]
            self.deals[prompt].add((int(bet), int(die)))
            action = self.coin.choice(re.findall(r'name="action" value="(\w+)"', html))
            html = ask(socket, json.dumps({"prompt": str(prompt), "action": action}))
            assert prompt_in(html) == prompt + 1
            self.answered[prompt], self.latest = action != "fold", prompt + 1
            time.sleep(0.02)  # Stays below the limit on messages.


def test_kills_during_play_lose_nothing_and_double_nothing(own_server):
    players, finished = [Player(own_server, seed) for seed in range(6)], threading.Event()

    def wait_for_more_play():
        marks = [player.latest + 2 for player in players]
        wait_until(
            lambda: (
                any(game.done() for game in games)
                or all(player.latest > mark for player, mark in zip(players, marks, strict=True))
            )
        )

    with ThreadPoolExecutor(len(players)) as threads:
        games = [threads.submit(player.play_until, finished) for player in players]
        try:
            for _ in range(KILLS):
                wait_for_more_play()
                own_server.restart()
            wait_for_more_play()
        finally:
            finished.set()
    for game, player in zip(games, players, strict=True):
        game.result()
        assert_stored_once(own_server, player)


def assert_stored_once(server, player):
    match_id = player.match.split("/")[2]
    numbers, details, chips, scores = zip(
        *server.query(
            "SELECT number, CAST(details AS TEXT), chips, score FROM play_hand "
            f"WHERE match_id = {match_id} AND chips IS NOT NULL ORDER BY number"
        ),
        strict=True,
    )
    [totals] = server.query(f"SELECT hands, chips, score FROM play_match WHERE id = {match_id}")
    assert numbers == tuple(range(1, len(numbers) + 1))
    assert totals == (len(numbers), sum(chips), pytest.approx(sum(scores)))
    decided = [deal for deal in map(json.loads, details) if deal["played"] is not None]
    assert len(decided) == len(player.deals) > 2 * KILLS
    for prompt, deal in enumerate(decided, start=1):
        assert player.deals[prompt] == {(deal["bet"], deal["die"])}
        assert player.answered.get(prompt, deal["played"]) == deal["played"]


@contextmanager
def locked(server):
    with closing(server.connect_to_database()) as database:
        if server.environment.get("DATABASE_URL"):
            database.execute("BEGIN; LOCK TABLE play_match IN EXCLUSIVE MODE")
        else:
            database.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(server):
    if server.environment.get("DATABASE_URL"):
        server.query(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
            "AS $$ BEGIN RAISE disk_full; END $$; "
            "CREATE TRIGGER no_room BEFORE INSERT ON play_hand EXECUTE FUNCTION no_room()"
        )
        yield
        server.query("DROP FUNCTION no_room CASCADE")
    elif sys.platform == "linux":
        import resource

        # The server's writes to any file now fail, as they do on a full disk.
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    else:
        pytest.skip("Only Linux can limit the files of a running process.")


@pytest.mark.parametrize("fault", [locked, full])
def test_an_unusable_database_is_explained_and_the_same_hand_goes_on(own_server, fault):
    visitor, neighbor = Visitor(own_server), Visitor(own_server)
    with visitor.socket(visitor.start()) as socket, neighbor.socket(neighbor.start()) as other:
        table, other_table = socket.recv(PATIENCE), other.recv(PATIENCE)
        with fault(own_server):
            socket.send(fold(1))
            assert ask(other) == other_table
            assert "Nothing was lost" in socket.recv(PATIENCE)
        assert ask(socket) == table
        assert prompt_in(ask(socket, fold(1))) == prompt_in(ask(other, fold(1))) == 2
    assert own_server.query("SELECT sum(hands) FROM play_match") == [(2,)]


def test_the_health_check_fails_while_sqlite_has_no_room(own_server):
    if own_server.environment.get("DATABASE_URL"):
        pytest.skip("PostgreSQL has a disk of its own.")
    monitor = Visitor(own_server)
    with full(own_server), pytest.raises(HTTPError) as refused:
        monitor.get("/health/")
    assert (refused.value.code, json.load(refused.value)["database"]) == (503, "unwritable")
    assert json.loads(monitor.get("/health/"))["database"] == "ok"
