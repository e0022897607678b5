"""What `act(turn)` may return. This runs inside a submission's process."""

import math
from collections.abc import Callable
from typing import Any, NoReturn

PARAMETERS = {"act": ["turn"], "observe": ["hand"]}
TURN_FIELDS = ("cards", "board", "situation", "pot", "to_call", "legal", "seat", "opponent")
HAND_FIELDS = ("payoff", "opponent_cards")  # besides those of a turn

# A check is a call of nothing, and a bet is the first raise of a round.
_SYNONYMS = {"check": "call", "bet": "raise"}
_MOVES = {move: move for move in ("fold", "call", "raise", "discard")} | _SYNONYMS
# Enough for three chances of 0.33.
_ROUNDING = 0.02
_LONGEST_ANSWER = 100

# A move, with its amount or cards if it has any: ("call",) or ("raise", 120).
Choice = tuple[Any, ...]


class Legal(tuple[str, ...]):
    """Holds "call" wherever it holds "check", and "raise" wherever it holds "bet".

    Not the other way round, or `"check" if "check" in turn.legal else "fold"` would call a bet.
    """

    def __contains__(self, word: object) -> bool:
        return any(word in (own, _SYNONYMS.get(own, own)) for own in self)


class WrongAnswerError(Exception):
    def __init__(self, problem: str, remedy: str) -> None:
        self.problem = problem
        self.remedy = remedy


class Reader:
    """Checks answers. `check_detail` gives a pair's amount or cards in their plain form."""

    def __init__(
        self, refuse: Callable[..., NoReturn], check_detail: Callable[[str, Any, Any], Any]
    ) -> None:
        self._refuse = refuse
        self._check_detail = check_detail

    def chances(self, answer: Any, turn: Any) -> dict[Choice, float]:
        """Legal choices, with chances that add up to 1. A wrong answer ends the process."""
        try:
            return self._read(answer, turn)
        except WrongAnswerError as error:
            legal = ", ".join(f'"{word}"' for word in turn.legal)
            message = (
                f'In the situation "{turn.situation}", act returned {_shortened(answer)}, but '
                f"{error.problem}. Legal here: {legal}. {error.remedy}"
            )
            self._refuse(message, (turn,), lambda again: self._is_wrong(again, turn))

    def _is_wrong(self, answer: Any, turn: Any) -> bool:
        try:
            self._read(answer, turn)
        except WrongAnswerError:
            return True
        return False

    def _read(self, answer: Any, turn: Any) -> dict[Choice, float]:
        if not isinstance(answer, dict):
            return {self._choice(answer, turn): 1.0}
        chances: dict[Choice, float] = {}
        for action, number in answer.items():
            if chance := _chance(number):
                choice = self._choice(action, turn)
                chances[choice] = chances.get(choice, 0) + chance
        total = sum(chances.values())
        if abs(total - 1) > _ROUNDING:
            raise WrongAnswerError(
                f"these chances add up to {total:g}", "Make them add up to 1: divide by their sum."
            )
        return {choice: chance / total for choice, chance in chances.items()}

    def _choice(self, action: Any, turn: Any) -> Choice:
        if isinstance(action, tuple | list) and len(action) == 2:
            move = _legal_move(action[0], turn)
            return move, self._check_detail(move, action[1], turn)
        return (_legal_move(action, turn),)


def _legal_move(word: Any, turn: Any) -> str:
    move = _MOVES.get(word.strip().lower()) if isinstance(word, str) else None
    if move is None:
        raise WrongAnswerError(f"{_shortened(word)} is not an action", _what_to_return(turn))
    if move == "call" or move in turn.legal:
        return move
    if "discard" in turn.legal:
        raise WrongAnswerError(
            "this is the draw", 'Start act with: if "discard" in turn.legal: return "discard", []'
        )
    problem = {
        "fold": "nobody may fold when checking is free",
        "raise": "no further raise is allowed",
        "discard": "this is not the draw",
    }[move]
    raise WrongAnswerError(problem, f'Test "{move}" in turn.legal first, and else return "call".')


def _what_to_return(turn: Any) -> str:
    """Its examples are legal in this turn."""
    if "discard" in turn.legal:
        return 'At a draw, return ("discard", cards), with a list of the cards to swap.'
    remedy = "Every way through act must end in a return of one of these words"
    if len(turn.legal) > 1:
        remedy += f', or of chances like {{"{turn.legal[-2]}": 0.7, "{turn.legal[-1]}": 0.3}}'
    remedy += "."
    least, most = getattr(turn, "min_raise_to", 0), getattr(turn, "max_raise_to", 0)
    if least < most:
        remedy += f' To choose the size, return a pair, like ("raise", {least}).'
    return remedy


def _chance(number: Any) -> float:
    chance = as_number(number)
    if not 0 <= chance <= 1 + _ROUNDING:
        raise WrongAnswerError(
            f"{_shortened(number)} is not a chance", "Give each action a number from 0 to 1."
        )
    return chance


def as_number(value: Any) -> float:
    """NaN for anything else. NumPy's numbers and fractions count, but text does not."""
    try:
        return math.nan if isinstance(value, str | bytes) else float(value)
    except (OverflowError, TypeError, ValueError):
        return math.nan


def _shortened(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= _LONGEST_ANSWER else text[:_LONGEST_ANSWER] + "..."
