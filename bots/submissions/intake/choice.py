"""Which of a student's files is the bot. Code is only looked at here, never run or compiled."""

import re
from functools import cache
from pathlib import PurePosixPath

from bots.strategy_tables import StrategyTables
from bots.submissions.entries import Function, StrategyCsv, Submission, read_submission
from bots.submissions.intake.files import PLAYABLE, File, load
from bots.submissions.intake.hand_ins import Project

# File names that say nothing about their author, best first.
USUAL_NAMES = ("bot", "my-bot", "my_bot", "mybot", "main", "submission", "solution", "__init__")
MOST_FILES_LOOKED_AT = 50
_SIDE_FOLDERS = re.compile(
    r"(?i)examples?|samples?|tests?|docs?|data|tables|libs?|utils?|helpers|old|backups?|archive"
)
# Meant to play, unlike an essay or the lecturer's own paperwork.
ATTEMPT = re.compile(r"(?i)(\.py\.\w+|\.(pyc|xlsx?|ods|numbers|zip|rar|7z|tar|tar\.gz|tgz))$")
_DEFINES_ACT = re.compile(r"(?m)^[ \t]*def[ \t]+act\b(?!\(\s*self\b)|^act[ \t]*[:=]")
_IMPORTS_ACT = re.compile(r"(?m)^from [\w.]+ import .*(\bact\b|\*)")


class Reader:
    """Remembers what it has read."""

    def __init__(self, tables: StrategyTables | None) -> None:
        self._tables = tables
        self._entry = cache(self._read)

    def source(self, file: File) -> str:
        entry = self._entry(file)
        return entry.source if isinstance(entry, Function) else ""

    def is_bot(self, file: File) -> bool:
        if not file.is_playable:
            return False
        is_table = isinstance(self._entry(file), StrategyCsv)
        return is_table or bool(_DEFINES_ACT.search(self.source(file)))

    def bots(self, project: Project) -> list[PurePosixPath]:
        """Those that could play, best first."""
        likely = playable(project)[:MOST_FILES_LOOKED_AT]
        return [
            path
            for path in likely
            if self.is_bot(project[path])
            or (has_usual_name(path) and _IMPORTS_ACT.search(self.source(project[path])))
        ]

    def choose(self, project: Project) -> PurePosixPath | None:
        """The bot, or else the file whose error will tell the student most."""
        own = {path: file for path, file in project.items() if not is_aside(path)}
        # An example must not play for a student whose own bot is broken.
        pool = own if any(path.suffix != ".csv" for path in playable(own)) else project
        if candidates := self.bots(pool) or playable(pool):
            return candidates[0]
        return min(
            project,
            key=lambda path: (not project[path].problem, not ATTEMPT.search(path.name), path),
            default=None,
        )

    def _read(self, file: File) -> Submission:
        return read_submission("", load(file), self._tables)


def playable(project: Project) -> list[PurePosixPath]:
    """In the order of preference that docs/reference/hand-ins.md states."""

    def rank(path: PurePosixPath) -> tuple[object, ...]:
        name = USUAL_NAMES.index(path.stem.lower()) if has_usual_name(path) else len(USUAL_NAMES)
        kind = PLAYABLE.index(project[path].suffix)
        return is_aside(path), len(path.parts), name, kind, path.stem.casefold(), path.parts

    return sorted((path for path, file in project.items() if file.is_playable), key=rank)


def has_usual_name(path: PurePosixPath) -> bool:
    return path.stem.lower() in USUAL_NAMES


def is_aside(path: PurePosixPath) -> bool:
    """Whether it is a test, or in a folder such as examples/ or data/."""
    return path.name.startswith("test_") or any(map(is_side_folder, path.parts[:-1]))


def is_side_folder(name: str) -> bool:
    return bool(_SIDE_FOLDERS.fullmatch(name))
