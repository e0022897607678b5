import doctest
from pathlib import Path

import pytest


@pytest.mark.parametrize("page", ["cards.md", "simulation-bot.md"])
def test_the_example_in_the_manual_runs_as_printed(page):
    manual = Path(__file__).parents[3] / "docs" / page
    result = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
