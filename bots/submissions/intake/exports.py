"""How course systems write a student's name into the paths of an export."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

_PATTERNS = [
    # Moodle: Ada Byron_4711_assignsubmission_file_, as a folder or in front of a file's name
    re.compile(r"(?P<name>.+)_(?P<number>\d+)_assignsubmission_.+"),
    # Blackboard: Dice poker_abyron_attempt_2026-03-01-23-59-07_bot.py
    re.compile(r".+_(?P<name>[^_]+)_attempt_\d{4}(-\d\d){5}.*"),
    # Canvas: byronada_LATE_4711_98765_bot.py
    re.compile(r"(?P<name>[^\d_]+)_(LATE_|late_)?(?P<number>\d{3,})_\d{4,}_.+\.\w+"),
]


class Student(NamedTuple):
    """`number` tells two students of one name apart."""

    name: str
    number: str


def student_in(name: str) -> Student | None:
    """The student that one folder's or file's name speaks of."""
    for pattern in _PATTERNS:
        if match := pattern.fullmatch(name):
            return Student(match["name"], match.groupdict().get("number", ""))
    return None


def student_of(path: PurePosixPath) -> Student | None:
    return next(filter(None, map(student_in, path.parts)), None)
