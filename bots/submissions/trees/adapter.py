"""Kuhn and Leduc, inside a submission's process: numbers in, and three chances for each out."""

import io
import struct
import sys
from array import array
from collections import namedtuple
from collections.abc import Callable, Iterator
from typing import Any, Final, NoReturn

from bots.submissions.turns.answers import (
    HAND_FIELDS,
    PARAMETERS,
    TURN_FIELDS,
    Legal,
    Reader,
    WrongAnswerError,
)

NUMBER: Final = "H"  # Situations and sights are sent as their numbers in the tree.
# Begins a request that is about no real hand. No situation has such a number.
WHAT_IF = b"\xff\xff"
CHANCES = struct.Struct("=3d")
_CHOICES = [("fold",), ("call",), ("raise",)]

Turn = namedtuple("Turn", TURN_FIELDS)  # type: ignore[misc]
Hand = namedtuple("Hand", TURN_FIELDS + HAND_FIELDS)  # type: ignore[misc]


class Adapter:
    parameters = PARAMETERS

    def __init__(self, settings: dict[str, Any], act: Any, refuse: Callable[..., NoReturn]) -> None:
        opponent = settings["opponent"]
        self.turns = [Turn(**_fields(facts, opponent)) for facts in settings["turns"]]
        self.hands = [Hand(**_fields(facts, opponent)) for facts in settings["hands"]]
        self.act = act
        self.reader = Reader(refuse, _refuse_detail)
        # By situation: the words that it has answered there, and its last answer of another kind.
        self.words: list[dict[str, bytes]] = [{} for _ in self.turns]
        self.last: list[tuple[Any, bytes]] = [(None, b"")] * len(self.turns)

    def finished(self, numbers: bytes) -> Iterator[Hand]:
        return map(self.hands.__getitem__, array(NUMBER, numbers))

    def answer(self, numbers: bytes) -> bytes:
        if numbers.startswith(WHAT_IF):
            sys.stdout = sys.stderr = io.StringIO()  # What it prints now is no part of the match.
        return b"".join(map(self.decide, array(NUMBER, numbers.removeprefix(WHAT_IF))))

    def decide(self, number: int) -> bytes:
        """Checking an answer takes far longer than most bots think, so repeats are looked up."""
        answer = self.act(self.turns[number])
        if isinstance(answer, str):
            known = self.words[number]
            if answer not in known:
                known[answer] = self.packed(answer, number)
            return known[answer]
        last, packed = self.last[number]
        if not (isinstance(answer, dict) and _same(answer, last)):
            packed = self.packed(answer, number)
            self.last[number] = dict(answer), packed
        return packed

    def packed(self, answer: Any, number: int) -> bytes:
        chances = self.reader.chances(answer, self.turns[number])
        return CHANCES.pack(*[chances.get(choice, 0) for choice in _CHOICES])


def _fields(facts: dict[str, Any], opponent: str) -> dict[str, Any]:
    tuples = {name: tuple(value) for name, value in facts.items() if isinstance(value, list)}
    return facts | tuples | {"legal": Legal(facts["legal"]), "opponent": opponent}


def _same(answer: dict[Any, Any], last: Any) -> bool:
    try:
        return bool(answer == last)
    except ValueError:  # It holds a NumPy array.
        return False


def _refuse_detail(move: str, _detail: Any, _turn: Any) -> NoReturn:
    raise WrongAnswerError("bets have a fixed size in this game", f'Return only "{move}".')
