import math
import re
from xml.etree import ElementTree

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.dice.spec import grids
from dicepoker_site.charts import Scale, Series, heat_maps, line_chart


def strategy_map(chances):
    return ElementTree.fromstring(heat_maps(grids(np.array([chances, chances])))).find("div/table")


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.floats(-1e9, 1e9), max_size=30))
def test_any_line_stays_inside_a_well_formed_chart(values):
    chart = ElementTree.fromstring(line_chart([Series("<b>", values), Series("&", [])], '"'))
    points = re.findall(r"[^ ,]+", chart.find(".//polyline").get("points"))
    assert len(points) == 2 * len(values)
    assert all(0 <= float(number) <= 100 for number in points)


def test_a_long_line_is_thinned_but_keeps_its_ends():
    points = Series("chips", range(100_000)).points()
    assert len(points) <= 401
    assert (points[0], points[-1]) == ((0, 0), (99_999, 99_999))


def test_ticks_are_round_and_an_unknown_interval_does_not_stretch_them():
    assert Scale.around([-13, 41, math.inf]).ticks() == [0, 20, 40]


def test_a_strategy_map_has_a_row_a_die_with_the_six_on_top():
    chances = np.zeros((16, 6))
    chances[0, 5], chances[15, 0] = 0.25, np.nan
    rows = strategy_map(chances).findall("tbody/tr")
    assert [cell.text for cell in rows[0][:3]] == ["6", "25", "0"]
    assert rows[-1][-1].text == "?"


def test_a_line_spans_its_chart_wherever_it_starts():
    chart = ElementTree.fromstring(line_chart([Series("Value", [1, 2], xs=[3, 18])], "Value"))
    assert re.findall(r"([\d.]+),", chart.find(".//polyline").get("points")) == ["0.0", "100.0"]


def test_no_figure_of_a_strategy_map_is_wider_than_two_digits():
    chances = np.zeros((16, 6))
    chances[:3, 5] = 1, 0.996, 0.994
    sixes = strategy_map(chances).find("tbody/tr")
    assert [cell.text for cell in sixes[1:5]] == ["✓", "✓", "99", "0"]
