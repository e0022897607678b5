"""The dice contract, inside a submission's process: numbers in, and a chance for each out."""

import math
from array import array
from collections import namedtuple
from collections.abc import Callable, Iterator
from typing import Any, Final, NoReturn

PARAMETERS = {"act": ["seat", "die", "bet", "opponent"], "observe": ["hand"]}
ANSWERS: dict[Any, float] = {"bet": 1.0, "call": 1.0, "fold": 0.0, True: 1.0, False: 0.0}
NUMBER: Final = "H"  # Hands and decisions are sent as their places in the settings' lists.

Hand = namedtuple("Hand", "opponent seat die bet payoff opponent_die ending")


class Adapter:
    parameters = PARAMETERS

    def __init__(self, settings: dict[str, Any], act: Any, refuse: Callable[..., NoReturn]) -> None:
        opponent = settings["opponent"]
        self.hands = [Hand(opponent, *hand) for hand in settings["hands"]]
        self.decisions = [(*decision, opponent) for decision in settings["decisions"]]
        self.act = act
        self.refuse = refuse

    def finished(self, numbers: bytes) -> Iterator[Hand]:
        return map(self.hands.__getitem__, array(NUMBER, numbers))

    def answer(self, numbers: bytes) -> bytes:
        act, decisions, asked = self.act, self.decisions, array(NUMBER, numbers)
        answers = [act(*decisions[number]) for number in asked]
        chances = plain_chances(answers)
        if chances is None:
            chances = array("d", map(self.chance, answers, asked))
        return chances.tobytes()

    def chance(self, answer: Any, number: int) -> float:
        chance = tidied_chance(answer)
        if chance is None:
            arguments = self.decisions[number]
            problem = f"act{arguments} returned {answer!r}"[:300]
            self.refuse(problem, arguments, lambda again: tidied_chance(again) is None)
        return chance


def plain_chances(answers: list[Any]) -> "array[float] | None":
    """The answers as probabilities, unless one of them needs a closer look."""
    try:
        return array("d", [ANSWERS[answer] for answer in answers])
    except (KeyError, TypeError):
        pass
    try:
        chances = array("d", map(ANSWERS.get, answers, answers))
    except (OverflowError, TypeError, ValueError):
        return None
    in_range = min(chances) >= 0 and max(chances) <= 1 and not math.isnan(sum(chances))
    return chances if in_range else None


def tidied_chance(answer: Any) -> float | None:
    chances = plain_chances([answer.strip().lower() if isinstance(answer, str) else answer])
    return None if chances is None else chances[0]
