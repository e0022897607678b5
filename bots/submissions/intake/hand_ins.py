"""Which files of a folder or zip are entries.

A student's helper module should not be a second entry, and a student who handed in only a
notebook should not vanish from the marks. Where it is unclear whose a file is, it stays an entry:
a line too many is easier to notice than a student too few.
"""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TypeAlias

from bots.strategy_tables import StrategyTables
from bots.submissions.entries import Function, StrategyCsv, Submission, read_submission
from bots.submissions.intake.exports import Student, student_of
from bots.submissions.intake.files import NOTHING_TO_PLAY, Found
from bots.submissions.intake.names import own_folders

# Meant to play, unlike an essay or the lecturer's own paperwork.
_ATTEMPT = re.compile(
    r"(?i)(\.py\.\w+|\.(ipynb|pyc|xlsx?|ods|numbers|zip|rar|7z|tar|tar\.gz|tgz))$"
)
_DEFINES_ACT = re.compile(r"(?m)\bdef\s+act\b|^act\s*=")

Owner: TypeAlias = Student | PurePosixPath


def side_files(found: Sequence[Found], tables: StrategyTables | None) -> set[PurePosixPath]:
    """Helpers, tests and data: the files that are no bot, from a student who also has one."""
    bots = {each.path for each in found if _looks_like_a_bot(read_submission("", each, tables))}
    bots_within = Counter(folder for path in bots for folder in path.parents)
    own = own_folders([each.path for each in found])
    # A folder with several bots may be a whole group's.
    folders = {own[bot] for bot in bots if bot in own and bots_within[own[bot]] == 1}

    def owner(path: PurePosixPath) -> Owner:
        return student_of(path) or next((each for each in path.parents if each in folders), path)

    with_a_bot = set(map(owner, bots))
    return {each.path for each in found if owner(each.path) in with_a_bot} - bots


def empty_handed(found: Sequence[Found], others: Sequence[PurePosixPath]) -> list[Found]:
    """One file for each student who has some among the `others`, but none that can play."""
    layout = _Layout([each.path for each in found])
    first_files: dict[Owner, PurePosixPath] = {}
    for path in sorted(others, key=lambda path: (not _ATTEMPT.search(path.name), path)):
        if owner := layout.absent_owner(path):
            first_files.setdefault(owner, path)
    return [
        Found(path, problem=NOTHING_TO_PLAY, student=owner.name)
        for owner, path in first_files.items()
    ]


class _Layout:
    """How the students are laid out, judging by the files that can play."""

    def __init__(self, paths: Sequence[PurePosixPath]) -> None:
        self._students = set(map(student_of, paths))
        self._stems = {path.with_suffix("") for path in paths}
        self._files_within = Counter(folder for path in paths for folder in path.parents)
        top = next(each for each in paths[0].parents if self._files_within[each] == len(paths))
        # The folders in which each subfolder is one student's.
        self._rosters = {folder.parent for folder in own_folders(paths).values()}
        if not any(path.parent == top for path in paths):
            self._rosters.add(top)
        self._class_folders = {top, *top.parents, *self._rosters}

    def absent_owner(self, path: PurePosixPath) -> Owner | None:
        """Whose file this is, if that is a student with nothing to play."""
        if student := student_of(path):
            return None if student in self._students else student
        # The file, or the outermost of its folders that holds nothing to play.
        place = next(each for each in (path, *path.parents) if self._files_within[each.parent])
        owner = place.with_name(_ATTEMPT.sub("", place.name))
        own_folder = place != path and place.parent in self._rosters
        attempt = place.parent in self._class_folders and _ATTEMPT.search(path.name)
        return owner if own_folder or (attempt and owner not in self._stems) else None


def _looks_like_a_bot(entry: Submission) -> bool:
    if isinstance(entry, Function):
        return bool(_DEFINES_ACT.search(entry.source))
    return isinstance(entry, StrategyCsv)
