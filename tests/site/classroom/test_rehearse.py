"""`dicepoker rehearse` against real servers on loopback."""

import asyncio
import re
import time

import pytest
from click.testing import CliRunner

from dicepoker_site.cli import main
from dicepoker_site.rehearsal.plan import Plan
from dicepoker_site.rehearsal.players import rehearse
from dicepoker_site.rehearsal.report import Move, Report
from tests.classes import Lecturer
from tests.servers import free_port, wait_until


def run(*arguments):
    return CliRunner().invoke(main, ["rehearse", *map(str, arguments)])


def test_120_players_from_one_address_finish_without_an_error(server):
    lecturer = Lecturer(server, asks_for_id="on")
    lecturer.start_round("modeler", hands=3)
    result = run(lecturer.join_url, "--players", 120, "--pause", 0, "--seconds", 200)
    assert result.exit_code == 0, result.output
    assert "120 of 120 joined, 120 finished" in result.output
    assert re.search(r"per second\nLatency .* p99 [\d.,]+ ms.*\n.*\nErrors +0\n", result.output)
    assert "360 <small>of 360" in lecturer.get(lecturer.console)
    assert lecturer.gradebook() == []


async def test_players_wait_for_each_round_and_outlive_a_restart(own_server):
    lecturer, report = Lecturer(own_server), Report()

    def teach():
        wait_until(lambda: report.joined == 3)
        lecturer.start_round("aggressive", hands=1000)
        wait_until(lambda: len({move.match for move in report.moves}) == 3)
        own_server.restart()
        lecturer.start_round("aggressive", hands=4, number=2)

    plan = Plan(lecturer.join_url, players=3, pause=0.1, seconds=120, rounds=2)
    await asyncio.gather(rehearse(plan, report), asyncio.to_thread(teach))
    assert (report.finished, report.errors) == (3, {})
    assert report.reconnects >= 3
    stored = own_server.query("SELECT match_id, number FROM play_hand WHERE chips IS NOT NULL")
    assert {(move.match, move.hand) for move in report.moves} <= set(stored)


async def test_at_a_sites_root_they_practice_against_the_default_bot(server):
    report = Report()
    playing = asyncio.create_task(rehearse(Plan(server.url, 1, pause=0.1, seconds=60), report))
    await asyncio.to_thread(wait_until, lambda: report.moves)
    playing.cancel()
    await asyncio.wait([playing])
    played = f"SELECT kind, bot FROM play_match WHERE id = {report.moves[0].match}"
    assert server.query(played) == [("practice", "modeler")]


def test_it_ends_by_itself_when_no_round_starts(server):
    result = run(Lecturer(server).join_url, "--players", 1, "--seconds", 1)
    assert result.exit_code == 1
    assert "Was a round running?" in result.output


@pytest.mark.parametrize(
    ("path", "cause"), [("/join/CCCCCC/", "No class has that code"), ("/lab/", "Nobody can join")]
)
def test_a_useless_address_gets_one_line_with_the_cause(server, path, cause):
    result = run(server.url + path)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_site_that_is_not_running_gets_one_line_with_the_cause():
    result = run(url := f"http://127.0.0.1:{free_port()}/")
    assert result.exit_code == 1
    assert result.stderr == f"Error: Cannot reach {url} (Connection refused).\n"


@pytest.mark.parametrize("arguments", [[], ["CCCCCC"], ["http://127.0.0.1:port/"], ["http://["]])
def test_anything_but_a_web_address_is_bad_usage(arguments):
    assert run(*arguments).exit_code == 2


def test_percentiles_and_the_rate_come_from_the_moves():
    report = Report(moves=[Move(1, n, "fold", sent=n - 1, seconds=n / 100) for n in range(1, 101)])
    assert [report.latency(rank) for rank in (50, 99, 100)] == [0.5, 0.99, 1]
    assert report.actions_per_second == 1


async def test_a_pause_in_the_round_loses_no_action(server):
    lecturer, report = Lecturer(server), Report()
    lecturer.start_round("aggressive", hands=6)

    def teach():
        wait_until(lambda: report.moves)
        lecturer.do("round", number=1, state="paused")
        time.sleep(1.5)  # longer than anybody thinks
        lecturer.do("round", number=1, state="open")

    plan = Plan(lecturer.join_url, players=1, pause=0.5, seconds=60)
    await asyncio.gather(rehearse(plan, report), asyncio.to_thread(teach))
    assert (report.finished, report.reconnects, report.errors) == (1, 0, {})
    assert [move.hand for move in report.moves] == [1, 2, 3, 4, 5, 6]
