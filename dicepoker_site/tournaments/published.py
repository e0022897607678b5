"""Published tournaments: one JSON file each in the data folder. Needs no Django."""

import os
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from dicepoker_site.data_folder import data_folder
from game.tournament import Results

_LONGEST_SLUG = 60


def folder() -> Path:
    return data_folder() / "tournaments"


def slug(title: str) -> str:
    """Letters, digits and hyphens: safe in an address and as a file name."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).lower())
    return "-".join(words)[:_LONGEST_SLUG].rstrip("-") or "untitled"


def save(results: Results) -> None:
    """Replace the file in one step, so that the site never reads half of it."""
    file = folder() / f"{slug(results.title)}.json"
    draft = file.with_suffix(f".{os.getpid()}.draft")
    draft.write_text(results.public().to_json(), encoding="utf-8")
    try:
        draft.replace(file)
    except PermissionError:  # Windows, while the site reads. The next update will get through.
        draft.unlink()
        if not results.remaining:
            raise


def load(name: str) -> Results | None:
    if name != slug(name):
        return None
    file = folder() / f"{name}.json"
    try:
        status = file.stat()
        return _parse(file, status.st_mtime_ns, status.st_size)
    except (OSError, ValueError):
        return None


def newest_first() -> dict[str, Results]:
    changed = {}
    for file in folder().glob("*.json"):
        with suppress(OSError):
            changed[file.stem] = file.stat().st_mtime
    names = sorted(changed, key=changed.__getitem__, reverse=True)
    return {name: results for name in names if (results := load(name))}


@lru_cache(maxsize=16)
def _parse(file: Path, _changed: int, _size: int) -> Results:
    """A whole hall polls the same file, so it is parsed only when it changes."""
    return Results.from_json(file.read_text(encoding="utf-8"))
