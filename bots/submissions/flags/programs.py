"""A program as a set of phrases: short runs of tokens that survive renaming and reordering."""

import builtins
import keyword
from collections.abc import Iterator, Set
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NamedTuple

from bots.submissions.entries import Function
from bots.submissions.flags.statements import Statement, Token, statements

# Shorter phrases are common to honest programs, and longer ones are lost to any small edit.
PHRASE_LENGTH = 6
# Of each entry's code, so that one huge hand-in cannot hold up the results.
MOST_CHARACTERS = 200_000
_EXCERPT_LINES = 40
_EXCERPT_WIDTH = 160
_PYTHONS_NAMES = {*keyword.kwlist, *dir(builtins)}
# Formatters add and remove these.
_PUNCTUATION = {"(", ")", ","}
_DECLARATIONS = {"from", "global", "import", "nonlocal"}
_OWN = "$"  # starts a name that the author chose


class Place(NamedTuple):
    module: int  # 0 is the file that defines `act`
    first_line: int
    last_line: int


class Module(NamedTuple):
    file: str
    source: str
    statements: list[Statement]


class Program:
    """An entry's code, with the modules of its own that it imports."""

    def __init__(self, entry: Function) -> None:
        self.name, self.file = entry.name, entry.file
        self.modules, module_names = _read_modules(entry)
        self.places: dict[int, list[Place]] = {}  # by the hash of a phrase
        defined = _defined_names(self.modules)
        for number, module in enumerate(self.modules):
            for statement in module.statements:
                for phrase, first, last in _phrases(_words(statement, defined, module_names)):
                    self.places.setdefault(phrase, []).append(Place(number, first, last))
        self.phrases = frozenset(self.places)

    def phrases_of_helpers(self) -> set[int]:
        return {phrase for phrase, places in self.places.items() if places[-1].module}

    def tokens(self) -> Iterator[tuple[int, Token]]:
        """Each with the number of its module."""
        for number, module in enumerate(self.modules):
            yield from ((number, token) for statement in module.statements for token in statement)

    def uses(self, name: str) -> bool:
        return any(token.text == name for _, token in self.tokens())

    def excerpt(self, phrases: Set[int]) -> tuple[str, str]:
        return self.quote({place for phrase in phrases for place in self.places[phrase]})

    def quote(self, places: Set[Place]) -> tuple[str, str]:
        """A caption, and the numbered lines at these places."""
        lines = sorted(
            {(module, n) for module, first, last in places for n in range(first, last + 1)}
        )
        texts = {module: self.modules[module].source.split("\n") for module in dict(lines)}
        shown, current = [], 0
        for module, number in lines[:_EXCERPT_LINES]:
            if module != current:
                shown.append(f"In {self.modules[module].file}:")
                current = module
            shown.append(f"{number:>3}  {texts[module][number - 1][:_EXCERPT_WIDTH]}")
        if len(lines) > _EXCERPT_LINES:
            shown.append(f"... and {len(lines) - _EXCERPT_LINES:,} more")
        return self.file, "\n".join(shown)


def _read_modules(entry: Function) -> tuple[list[Module], set[str]]:
    """The main file and what it imports, and the names by which it may refer to those."""
    unread = {PurePosixPath(path): data for path, data in sorted(entry.files.items())}
    waiting = [(entry.file, entry.source)]
    modules, names, room = [], set(), MOST_CHARACTERS
    while waiting and room:
        file, source = waiting.pop(0)
        source = source[:room]
        room -= len(source)
        modules.append(Module(file, source, list(statements(source))))
        imported = _imported_names(modules[-1])
        for path in list(unread):
            name = path.parent.name if path.stem == "__init__" else path.stem
            if path.suffix == ".py" and name in imported:
                names |= {*path.parent.parts, name, imported[name]}
                waiting.append((str(path), unread.pop(path).decode(errors="replace")))
    return modules, names


def _imported_names(module: Module) -> dict[str, str]:
    """Every name in an import statement, with what `as` calls it."""
    names: dict[str, str] = {}
    for statement in module.statements:
        words = [token.text for token in statement]
        if words[:1] in (["from"], ["import"]):
            names |= {word: word for word in words}
            triples = zip(words, words[1:], words[2:], strict=False)
            names |= {name: alias for name, between, alias in triples if between == "as"}
    return names


def _defined_names(modules: list[Module]) -> set[str]:
    """Attributes with other names belong to Python, a library or the game: a copy keeps them."""
    names = set()
    for module in modules:
        for statement in module.statements:
            words = [token.text for token in statement]
            if words[:1] in (["def"], ["class"]):
                names.update(words[1:2])
            names.update(name for name, after in pairwise(words) if after == "=")
    return names


def _words(statement: Statement, defined: Set[str], module_names: Set[str]) -> list[Token]:
    if not statement or statement[0].text in _DECLARATIONS:
        return []
    words: list[Token] = []
    previous = ""
    for token in statement:
        text = token.text
        if text == "." and previous in module_names and previous.isidentifier():
            words.pop()  # `helper.count` is the `count` of a program in one file
            previous = ""
            continue
        if token.is_string:
            words.append(token._replace(text=text.replace("'", '"')))
        elif text.isidentifier():
            chosen = text in defined if previous == "." else text not in _PYTHONS_NAMES
            words.append(token._replace(text=_OWN + text) if chosen else token)
        elif text not in _PUNCTUATION:
            words.append(token)
        previous = text
    return words


def _phrases(words: list[Token]) -> Iterator[tuple[int, int, int]]:
    """Each phrase's hash, and its first and last line. None runs on into the next statement."""
    texts = [word.text for word in words]
    for start in range(max(1, len(words) - PHRASE_LENGTH + 1)):
        run = texts[start : start + PHRASE_LENGTH]
        # Bare data is left out: honest students who solve the game get the same numbers.
        if any(text[0] == _OWN or text.isidentifier() for text in run):
            # A chosen name counts only by where it first occurs: `a = a + b` is `x = x + y`.
            phrase = tuple(run.index(text) if text[0] == _OWN else text for text in run)
            yield hash(phrase), words[start].line, words[start + len(run) - 1].line
