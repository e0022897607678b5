import json
import time

from tests.classes import Lecturer, feed_in, screen_in
from tests.servers import wait_until
from tests.visitors import PATIENCE, Visitor, ask, fold, prompt_in


def test_two_tabs_on_two_processes_cannot_act_twice(two_processes):
    one, two = two_processes
    visitor = Visitor(one)
    match = visitor.start("aggressive")
    with visitor.socket(match, one) as here, visitor.socket(match, two) as there:
        assert here.recv(PATIENCE) == there.recv(PATIENCE)
        for prompt in range(1, 41):
            here.send(fold(prompt))
            there.send(json.dumps({"prompt": str(prompt), "action": ["call", "bet"][prompt % 2]}))
            table = here.recv(PATIENCE)
            assert there.recv(PATIENCE) == table
            assert prompt_in(table) == prompt + 1
    assert one.query(f"SELECT hands FROM play_match WHERE id = {match.split('/')[2]}") == [(40,)]


def test_a_player_on_one_process_reaches_a_projector_on_another(two_processes):
    one, two = two_processes
    lecturer, student, wall = Lecturer(one), Visitor(one), Visitor(two)
    lecturer.start_round("aggressive")
    page = student.post(f"/join/{lecturer.code}/", name="Ada")[1]
    shown = {"screen": screen_in(page)}
    feed = feed_in(wall.get(f"{lecturer.console}projector/"))
    with student.socket(feed_in(page)) as phone, wall.socket(feed) as projector:
        assert 'data-hands="0"' in projector.recv(PATIENCE)
        prompt = prompt_in(ask(phone, json.dumps(shown)))
        ask(phone, json.dumps(shown | {"prompt": str(prompt), "action": "fold"}))
        assert 'data-hands="1"' in projector.recv(PATIENCE)


def hears_of_an_end_elsewhere(one, two, idle_seconds=0, patience=PATIENCE):
    visitor = Visitor(one)
    match = visitor.start()
    with visitor.socket(match, two) as socket:
        socket.recv(PATIENCE)
        time.sleep(idle_seconds)
        assert prompt_in(ask(socket, fold(1))) == 2
        visitor.post(match + "leave/")
        try:
            return "The match is over" in socket.recv(patience)
        except TimeoutError:
            return False


def test_an_idle_socket_survives_and_still_hears_other_processes(two_processes):
    # Longer than every timeout of the Redis client.
    assert hears_of_an_end_elsewhere(*two_processes, idle_seconds=17)


def test_play_goes_on_while_redis_is_down_and_after_it_restarts(two_processes, redis):
    one, two = two_processes
    visitor = Visitor(one)
    with visitor.socket(visitor.start(), two) as socket:
        socket.recv(PATIENCE)
        redis.kill()
        assert prompt_in(ask(socket, fold(1))) == 2
        assert Visitor(two).start().startswith("/matches/")
        assert json.loads(visitor.get("/health/")) == {"database": "ok", "cache": "down"}
        redis.start()
        assert prompt_in(ask(socket, fold(2))) == 3
        wait_until(lambda: hears_of_an_end_elsewhere(one, two, patience=2))
