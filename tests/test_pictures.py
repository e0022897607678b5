"""The manual's pictures all come from `python -m docs.pictures`."""

from pathlib import Path

import pytest

from docs.pictures.scenes import PICTURES

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
MOST_BYTES = 70_000


def test_the_command_takes_exactly_the_pictures_in_the_folder():
    assert {file.name for file in FOLDER.glob("*.png")} == set(PICTURES)


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_small(name):
    assert (FOLDER / name).stat().st_size <= MOST_BYTES
