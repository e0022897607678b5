"""From the ENTRY words of a command line to the field of a tournament.

The students are found first, and then each one's bot, so that no file can make a student vanish.
"""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Self

from bots.entry import BuiltIn
from bots.registry import DEFAULT_GAME, available, spec
from bots.submissions.authors import Author
from bots.submissions.entries import Function, Submission, Unreadable, read_submission
from bots.submissions.intake.files import PLAYABLE, IntakeError, printable
from bots.submissions.intake.names import name_files, unused
from bots.submissions.intake.search import Search
from bots.submissions.wrong_game import games_with_bot
from game.tournament import Incident


@dataclass(frozen=True)
class Field:
    """`bulk` is whether code came in a folder or a zip, where nobody need have read it.

    `authors` are by entry, and empty for one that came in no export.
    """

    built_in: list[BuiltIn]
    submissions: list[Submission]
    skipped: list[str]
    bulk: bool
    authors: Mapping[str, Sequence[Author]]
    notices: list[str]

    @property
    def entries(self) -> list[BuiltIn | Submission]:
        return [*self.built_in, *self.submissions]

    @property
    def runs_code(self) -> bool:
        return any(isinstance(entry, Function) for entry in self.submissions)

    @property
    def incidents(self) -> list[Incident]:
        unreadable = [entry for entry in self.submissions if isinstance(entry, Unreadable)]
        return [Incident(entry.name, entry.reason) for entry in unreadable]

    def allowed(self, packages: Sequence[str]) -> Self:
        submissions = [
            each.allowed(packages) if isinstance(each, Function) else each
            for each in self.submissions
        ]
        return replace(self, submissions=submissions)


def gather(
    words: Sequence[str], game: str = DEFAULT_GAME, earlier: Mapping[str, str] | None = None
) -> Field:
    """A word is a built-in bot's name or else a path. No words mean every built-in bot.

    `earlier` has the entries' names in the last run, by file.
    """
    known, tables = available(game), spec(game).strategies
    taken: set[str] = set()
    built_in = [BuiltIn(unused(w, taken), w, game) for w in words or known if w in known]
    paths = _outermost([_existing(word, game) for word in words if word not in known])
    search = Search(paths, tables)
    # Those who play get their names first, since a name goes into a pairing's seed.
    chosen = sorted(search.chosen, key=lambda each: (not _tries(each[1].path), each[1].path))
    submissions, authors = [], {}
    for name, (hand_in, found) in zip(
        name_files(chosen, taken, earlier or {}), chosen, strict=True
    ):
        submissions.append(read_submission(name, found, tables))
        authors[name] = [each._replace(name=printable(each.name)) for each in hand_in.authors]
    # Rare kinds first: one student's odd file matters more than everybody's essay.
    kinds = Counter(file.suffix for file in search.skipped)
    files = sorted(
        search.skipped, key=lambda file: (not file.problem, kinds[file.suffix], file.path)
    )
    skipped = [f"{file.path}: {file.problem}" if file.problem else str(file.path) for file in files]
    notices = list(map(printable, search.notices))
    return Field(
        built_in, submissions, list(map(printable, skipped)), search.bulk, authors, notices
    )


def _tries(path: PurePosixPath) -> bool:
    return path.suffix.lower() in PLAYABLE


def _existing(word: str, game: str) -> Path:
    bots = ", ".join(available(game))
    if not spec(game).takes_submissions:
        raise IntakeError(
            f"There is no {game} bot called {word!r}, and it takes no files. Choose: {bots}."
        )
    # Unlike Path.exists(), this is False for an empty or an impossible name.
    if not os.path.exists(word):  # noqa: PTH110
        for file in (word + suffix for suffix in PLAYABLE):
            if os.path.exists(file):  # noqa: PTH110
                raise IntakeError(f"There is no file called {word!r}. Did you mean {file}?")
        if others := ", ".join(games_with_bot(word)):
            raise IntakeError(
                f"The bot {word!r} does not play {game}. Give --game one of its games ({others}), "
                f"or choose one of these bots: {bots}."
            )
        raise IntakeError(f"There is no file, folder or bot called {word!r}. The bots are: {bots}.")
    return Path(word)


def _outermost(paths: Sequence[Path]) -> list[Path]:
    """Each path once, and none that is inside another."""
    given = {path.resolve(): path for path in paths}
    return [path for whole, path in given.items() if given.keys().isdisjoint(whole.parents)]
