import pytest
from click.testing import CliRunner

from benchmarks import card_cells, card_strength
from benchmarks.card_tables import TABLES, Column, Goal, Row
from game.statistics import Estimate

ONE_CELL = ["simulation", "--game", "limit-holdem", "--against", "random", "--hands", "6"]
RECALLED = "from an earlier run"


@pytest.fixture
def run(tmp_path):
    def run(*arguments):
        results = ["--results", str(tmp_path / "results.jsonl")]
        return CliRunner().invoke(card_strength.main, [*arguments, *results])

    return run


def test_a_second_run_gives_the_same_table_without_playing(run):
    first, second = run(*ONE_CELL), run(*ONE_CELL)
    assert "| Limit hold'em | " in first.stdout
    assert second.stdout == first.stdout
    assert RECALLED not in first.stderr
    assert RECALLED in second.stderr


def test_a_line_cut_short_loses_only_its_own_cell(run, tmp_path):
    (tmp_path / "results.jsonl").write_text('{"key": "[1, {')
    assert run(*ONE_CELL).exit_code == 0
    assert RECALLED in run(*ONE_CELL).stderr


def test_a_cell_is_played_again_when_a_bot_has_changed(run, monkeypatch):
    run(*ONE_CELL)
    digest = card_cells._digest
    monkeypatch.setattr(
        card_cells, "_digest", lambda path: "edited" if path.name == "simulation" else digest(path)
    )
    assert RECALLED not in run(*ONE_CELL).stderr


def test_development_has_deals_of_its_own(run):
    final, development = run(*ONE_CELL), run(*ONE_CELL, "--development")
    assert final.stderr.split("(")[0] != development.stderr.split("(")[0]


def test_a_choice_without_cells_is_refused(run):
    result = run("--game", "razz", "--against", "full-modeler")
    assert result.exit_code == 2
    assert "No table has a cell" in result.stderr


@pytest.mark.parametrize(
    ("goal", "result", "text"),
    [
        (Goal.WIN, Estimate(60, 9), "+60 ± 9 (+50 ± 5)"),
        (Goal.WIN, Estimate(40, 9), "+40 ± 9 (+50 ± 5) ▽"),
        (Goal.WIN, Estimate(60, 70), "**+60 ± 70** ✗ (+50 ± 5)"),
        (Goal.NOT_LOSE, Estimate(-5, 9), "−5 ± 9 (+50 ± 5) ▽"),
        (Goal.NOT_LOSE, Estimate(-10, 9), "**−10 ± 9** ✗ (+50 ± 5) ▽"),
    ],
)
def test_every_shortfall_is_marked(goal, result, text):
    column = Column("rock", "caller", goal, {Row("razz"): Estimate(50, 5)})
    assert card_strength.describe(result, Row("razz"), column) == text


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_no_declared_figure_or_column_goes_unplayed(table):
    for column in table.columns:
        played = {row for row in table.rows if card_strength.is_playable(row, column)}
        assert played
        assert set(column.published) <= played
