"""The release's files, and how today's downloads are compared with them."""

import csv
import io
import json
from pathlib import Path

RELEASE = Path(__file__).parent / "a9c538d"


def read(name):
    return (RELEASE / name).read_bytes().decode()


def load(name):
    return json.loads(read(name))


def columns(text):
    assert text.startswith("\N{BYTE ORDER MARK}")
    return list(zip(*csv.reader(io.StringIO(text[1:])), strict=True))


def assert_same_columns(now, then):
    """New columns may follow the old ones."""
    new, old = columns(now), columns(then)
    for column, before in zip(new[: len(old)], old, strict=True):
        assert column == before, f"{before} has become {column}"
