"""A name for each file: its stem, or its folder where several files share a stem."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import PurePosixPath

from bots.submissions.files import printable

LONGEST_NAME = 60
# Moodle exports each student's files in a folder like "Ada Byron_4711_assignsubmission_file_".
_MOODLE_SUFFIX = re.compile(r"_\d+_assignsubmission_file_?$")


def name_files(paths: Sequence[PurePosixPath], reserved: Iterable[str]) -> list[str]:
    """Names that differ from each other, even in case, and from the `reserved` ones."""
    # How many different places within each folder hold a file with each stem.
    places = {(_key(path.stem), path.parent) for path in paths}
    folders = Counter((stem, each) for stem, place in places for each in (place, *place.parents))
    stems = Counter(stem for stem, _ in places)
    taken = {name.casefold() for name in reserved}
    names = []
    for path in paths:
        stem = _key(path.stem)
        own = [each.name for each in path.parents if folders[stem, each] == 1]
        # The outermost folder that is its alone: "ada" in export/ada/src/bot.py.
        name = _tidy(own[-1] if stems[stem] > 1 and own else path.stem)
        if name.casefold() in taken:
            name += printable(path.suffix)
        names.append(unused(name, taken))
    return names


def unused(name: str, taken: set[str]) -> str:
    """Take `name`, or else name-2, name-3... `taken` holds case-folded names."""
    candidates = (name if number == 1 else f"{name}-{number}" for number in count(1))
    chosen = next(each for each in candidates if each.casefold() not in taken)
    taken.add(chosen.casefold())
    return chosen


def _tidy(name: str) -> str:
    return printable(_MOODLE_SUFFIX.sub("", name))[:LONGEST_NAME].strip() or "unnamed"


def _key(stem: str) -> str:
    return _tidy(stem).casefold()
