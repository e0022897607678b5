"""The recorded run of CFR+, and the page that plays it back."""

import json
import re
from itertools import islice

import pytest

from dicepoker_site.games.trees.lab.convergence import LogScale, recording
from game.trees import KUHN, LEDUC, cfr_plus, value


def shown(client, game):
    """The page's frames, each with its percents by the cell that they go to."""
    page = client.get(f"/lab/{game.name}/solver/").text
    cells = re.findall(r'data-move="(.+?)"', page)
    frames = json.loads(re.search(r'id="frames"[^>]*>(.+?)</script>', page)[1])
    return [each | {"percents": dict(zip(cells, each["percents"], strict=True))} for each in frames]


@pytest.mark.parametrize(
    ("game", "at_random", "first_seat"), [(KUHN, 11 / 24, -1 / 18), (LEDUC, 2.373611, -0.0856)]
)
def test_the_run_goes_from_random_play_to_the_known_solution(game, at_random, first_seat):
    first, *_, last = recording(game).frames
    assert (first.iteration, last.iteration) == (1, 1000)
    assert first.exploitability == pytest.approx(at_random, abs=1e-6)
    assert last.exploitability < 0.001
    assert value(last.strategy, last.strategy, seat=0) == pytest.approx(first_seat, abs=1e-4)


@pytest.mark.parametrize(("game", "situations"), [(KUHN, 12), (LEDUC, 18)])
def test_each_cell_gets_the_solvers_chance_at_that_iteration(client, game, situations):
    [frame] = [frame for frame in shown(client, game) if frame["iteration"] == 10]
    strategy = next(islice(cfr_plus(game), 9, None))
    assert len({cell.split()[0] for cell in frame["percents"]}) == situations
    for cell, percent in frame["percents"].items():
        situation, action = cell.split()
        assert percent == round(100 * strategy[situation]["fcr".index(action)])


def test_kuhn_ends_by_bluffing_and_calling_one_time_in_three(client):
    last = shown(client, KUHN)[-1]["percents"]
    assert (last["J:c r"], last["Q:r c"], last["K:r f"]) == (33, 33, 0)


@pytest.mark.parametrize("game", [KUHN, LEDUC])
def test_the_dot_follows_the_curve(client, game):
    points = re.search(r'points="(.+?)"', recording(game).chart)[1].split()
    curve = [float(number) for point in points for number in point.split(",")]
    dots = [frame[axis] for frame in shown(client, game) for axis in "xy"]
    assert dots == pytest.approx(curve, abs=0.011)


def test_a_log_scale_gives_each_factor_of_ten_the_same_room():
    scale = LogScale(0.001, 10)
    assert scale.ticks() == pytest.approx([0.001, 0.01, 0.1, 1, 10])
    assert [scale.percent(tick) for tick in scale.ticks()] == [0, 25, 50, 75, 100]


def test_a_process_solves_each_game_once():
    assert recording(KUHN) is recording(KUHN)


def test_only_the_small_games_have_a_solver(client):
    assert client.get("/lab/limit-holdem/solver/").status_code == 404


@pytest.mark.parametrize("name", ["kuhn", "leduc"])
def test_the_page_leads_to_the_games_lobby(client, db, name):
    assert f'href="/play/{name}/"' in client.get(f"/lab/{name}/solver/").text
    assert client.get(f"/play/{name}/").status_code == 200
