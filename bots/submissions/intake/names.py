"""A name for each file: its stem, or its folder where several files share a stem."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import count
from pathlib import PurePosixPath

from bots.submissions.intake.exports import student_in, student_of
from bots.submissions.intake.files import Found, printable

LONGEST_NAME = 60


def name_files(files: Sequence[Found], reserved: Iterable[str]) -> list[str]:
    """Names that differ from each other, even in case, and from the `reserved` ones."""
    folders = own_folders([each.path for each in files if not each.student])
    taken = {name.casefold() for name in reserved}
    names = []
    for each in files:
        name = _tidy(each.student or _name(each.path, folders.get(each.path)))
        if name.casefold() in taken and not (each.student or student_of(each.path)):
            name += printable(each.path.suffix)
        names.append(unused(name, taken))
    return names


def own_folders(paths: Collection[PurePosixPath]) -> dict[PurePosixPath, PurePosixPath]:
    """For files that share a stem, the outermost folder that holds no other of that stem.

    That is export/ada for export/ada/src/bot.py, if there is an export/bo/bot.py.
    """
    places = {(_key(path), path.parent) for path in paths}
    within = Counter((stem, each) for stem, place in places for each in (place, *place.parents))
    stems = Counter(stem for stem, _ in places)
    folders = {}
    for path in paths:
        stem = _key(path)
        own = [each for each in path.parents if within[stem, each] == 1]
        if stems[stem] > 1 and own:
            folders[path] = own[-1]
    return folders


def unused(name: str, taken: set[str]) -> str:
    """Take `name`, or else name-2, name-3... `taken` holds case-folded names."""
    candidates = (name if number == 1 else f"{name}-{number}" for number in count(1))
    chosen = next(each for each in candidates if each.casefold() not in taken)
    taken.add(chosen.casefold())
    return chosen


def _name(path: PurePosixPath, folder: PurePosixPath | None) -> str:
    """What a course system added to a name, like a student's number or LATE, stays private."""
    zips = [each for each in path.parents if each.suffix.lower() == ".zip"]
    renamed = any(student_in(each.name) for each in (path, *zips))
    if (folder or renamed) and (student := student_of(path)):
        return student.name
    if folder is None:
        return path.stem
    return folder.stem if folder.suffix.lower() == ".zip" else folder.name


def _tidy(name: str) -> str:
    return printable(name)[:LONGEST_NAME].strip() or "unnamed"


def _key(path: PurePosixPath) -> str:
    return _tidy(path.stem).casefold()
