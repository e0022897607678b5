"""One student's file, read into an entry that can travel to any worker."""

import codecs
import hashlib
import io
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from bots.submissions.explain import located
from bots.submissions.files import Found
from bots.submissions.table import TableError, read_table
from game.dice import Strategy


@dataclass(frozen=True)
class _Text:
    name: str
    file: str
    source: str

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(f"{type(self).__name__}\n{self.source}".encode()).hexdigest()


class Function(_Text):
    """Python code, which only an isolated process ever runs or even compiles."""


class Table(_Text):
    def strategy(self) -> Strategy:
        return read_table(self.source)


@dataclass(frozen=True)
class Unreadable:
    name: str
    file: str
    reason: str
    fingerprint = ""


Submission: TypeAlias = Function | Table | Unreadable


def read_submission(name: str, found: Found) -> Submission:
    file = found.label
    if found.problem:
        return Unreadable(name, file, located(file, 0, found.problem))
    source = _decode(found.data)
    if "\0" in source:
        problem = "This is not a text file. Save it from your editor as plain text, or as CSV."
        return Unreadable(name, file, located(file, 0, problem))
    if found.path.suffix.lower() == ".py":
        return Function(name, file, source)
    try:
        read_table(source)
    except TableError as error:
        return Unreadable(name, file, located(file, error.line, str(error)))
    return Table(name, file, source)


def _decode(data: bytes) -> str:
    """UTF-16 has its mark, and text that is not valid UTF-8 comes from a Windows editor."""
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if marked else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return io.StringIO(text, newline=None).read()
