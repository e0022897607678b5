"""Write files so that a full disk leaves the old ones whole. Needs no Django."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(mode: int = 0o666) -> Iterator[Callable[[Path, bytes], None]]:
    """Gives `write(file, content)`. No file changes until the block has written them all.

    `mode` is for new files: one that exists keeps its permissions.
    """
    drafts: dict[Path, Path] = {}

    def write(file: Path, content: bytes) -> None:
        target = file.resolve()
        draft = target.with_name(f".{secrets.token_hex(8)}.draft")
        try:
            draft.touch(mode)
            drafts[draft] = target
            if target.exists():
                shutil.copymode(target, draft)
            with draft.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(file)) from error

    try:
        yield write
        for draft, target in drafts.items():
            draft.replace(target)
    finally:
        for draft in drafts:
            draft.unlink(missing_ok=True)


def replace_file(file: Path, content: bytes, mode: int = 0o666) -> None:
    with replacing(mode) as write:
        write(file, content)


def in_words(error: OSError) -> str:
    """The file and the cause, without Python's error number."""
    file, cause = error.filename2 or error.filename, error.strerror or str(error)
    return f"{file}: {cause}." if file else f"{cause}."
