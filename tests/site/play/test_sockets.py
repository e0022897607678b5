"""The table's socket, against a real server."""

import json
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dicepoker_site.web import sockets
from tests.visitors import PATIENCE, Visitor, ask, fold, prompt_in


@pytest.fixture
def visitor(server):
    return Visitor(server)


def assert_refused(visitor, path, **options):
    with pytest.raises(InvalidStatus, match="403"), visitor.socket(path, **options):
        pass


def close_code(socket):
    try:
        while True:
            socket.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code


def test_two_tabs_follow_each_other_and_cannot_act_twice(visitor):
    match = visitor.start()
    with visitor.socket(match) as one, visitor.socket(match) as two:
        prompt = prompt_in(one.recv(PATIENCE))
        two.recv(PATIENCE)
        one.send(fold(prompt))
        assert prompt_in(two.recv(PATIENCE)) == prompt + 1
        assert prompt_in(ask(two, fold(prompt))) == prompt + 1


def test_an_open_table_hears_that_its_match_was_ended_elsewhere(visitor):
    match = visitor.start()
    with visitor.socket(match) as socket:
        socket.recv(PATIENCE)
        visitor.post(match + "leave/")
        assert "The match is over" in socket.recv(PATIENCE)


@pytest.mark.parametrize("has_played", [True, False])
def test_somebody_elses_match_is_refused(visitor, server, has_played):
    stranger = Visitor(server)
    if has_played:
        stranger.start()
    assert_refused(stranger, visitor.start())


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", None])
def test_a_foreign_origin_is_refused(visitor, origin):
    assert_refused(visitor, visitor.start(), origin=origin)


@pytest.mark.parametrize("path", ["/nothing/", f"/matches/{10**30}/", "/leaderboard/dice/nobody/"])
def test_an_unknown_address_is_refused(visitor, path):
    assert_refused(visitor, path)


@pytest.mark.parametrize("message", ["", "fold", "[]", '{"prompt": 1}', "[" * 3000, b"\xff"])
def test_a_malformed_message_closes_the_socket(visitor, message):
    with visitor.socket(visitor.start()) as socket:
        socket.send(message)
        assert close_code(socket) == sockets.MALFORMED


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"action": "fold"}, "which decision"),
        ({"prompt": "one", "action": "fold"}, "which decision"),
        ({"prompt": "1", "action": "<b>raise"}, "bet or fold"),
    ],
)
def test_a_meaningless_move_is_explained_and_changes_nothing(visitor, fields, reason):
    with visitor.socket(visitor.start()) as socket:
        before = socket.recv(PATIENCE)
        assert reason in ask(socket, json.dumps(fields))
        assert ask(socket) == before


@pytest.mark.parametrize("in_pieces", [False, True])
def test_an_oversized_message_closes_the_socket_unplayed(visitor, in_pieces):
    match = visitor.start()
    pieces = [fold(1), *[" " * 1000] * 5]
    with visitor.socket(match) as socket:
        socket.recv(PATIENCE)
        socket.send(pieces if in_pieces else "".join(pieces))
        # Daphne may hang up on one large frame without a code.
        assert close_code(socket) in (sockets.TOO_LARGE, 1009, None)
    assert prompt_in(visitor.get(match)) == 1


def test_a_player_has_a_limited_number_of_sockets(visitor):
    match = visitor.start()
    with ExitStack() as tabs:
        for _ in range(sockets.MAX_SOCKETS_PER_PLAYER):
            tabs.enter_context(visitor.socket(match))
        assert_refused(visitor, match)


def test_a_flood_closes_its_socket_and_no_other(visitor, server):
    neighbor = Visitor(server)
    with visitor.socket(visitor.start()) as flooder, neighbor.socket(neighbor.start()) as other:
        other.recv(PATIENCE)
        with suppress(ConnectionClosed):
            for _ in range(10 * sockets.MAX_MESSAGES):
                flooder.send('{"action": "fold"}')
        assert close_code(flooder) == sockets.TOO_MANY
        assert prompt_in(ask(other, fold(1))) == 2


@pytest.mark.parametrize("way_out", ["/account/logout/", "/account/delete/"])
def test_a_tab_that_wakes_after_its_player_left_is_sent_away(visitor, way_out):
    with visitor.socket(visitor.start()) as socket:
        socket.recv(PATIENCE)
        visitor.post(way_out)
        socket.send("{}")
        with pytest.raises(ConnectionClosed, match=str(sockets.GONE)):
            socket.recv(PATIENCE)


@pytest.mark.parametrize("change", ["is_active = false", "password = 'reset'"])
def test_a_tab_that_wakes_after_a_moderator_stepped_in_is_sent_away(visitor, server, change):
    match = visitor.start()
    owner = f"SELECT player_id FROM play_match WHERE id = {match.split('/')[2]}"
    with visitor.socket(match) as socket:
        socket.recv(PATIENCE)
        server.query(f"UPDATE players_player SET {change} WHERE id = ({owner})")
        socket.send("{}")
        with pytest.raises(ConnectionClosed, match=str(sockets.GONE)):
            socket.recv(PATIENCE)


def next_move_is_refused(server, socket, match):
    socket.send(fold(1))
    hands = f"SELECT hands FROM play_match WHERE id = {match.split('/')[2]}"
    return close_code(socket) == sockets.GONE and server.query(hands) == [(0,)]


def test_the_next_move_after_a_log_out_is_refused(visitor, server):
    match = visitor.start(kind="ranked")
    with visitor.socket(match) as socket:
        socket.recv(PATIENCE)
        visitor.post("/account/logout/")
        assert next_move_is_refused(server, socket, match)


@pytest.mark.parametrize("change", ["is_active = false", "password = 'changed'"])
def test_the_next_move_after_a_login_was_revoked_is_refused(visitor, server, change):
    match = visitor.start(kind="ranked")
    owner = f"SELECT player_id FROM play_match WHERE id = {match.split('/')[2]}"
    with visitor.socket(match) as socket:
        socket.recv(PATIENCE)
        server.query(f"UPDATE players_player SET {change} WHERE id = ({owner})")
        assert next_move_is_refused(server, socket, match)


def test_the_next_move_in_a_match_that_changed_hands_is_refused(visitor, server):
    match, other = visitor.start(), Visitor(server).start()
    owner = f"SELECT player_id FROM play_match WHERE id = {other.split('/')[2]}"
    with visitor.socket(match) as socket:
        socket.recv(PATIENCE)
        server.query(
            f"UPDATE play_match SET player_id = ({owner}) WHERE id = {match.split('/')[2]}"
        )
        assert next_move_is_refused(server, socket, match)
