"""The card formats, inside a submission's process: JSON lines in, and an action's text out."""

import json
import random
from collections import namedtuple
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from bots.submissions.turns.answers import (
    HAND_FIELDS,
    PARAMETERS,
    TURN_FIELDS,
    Choice,
    Legal,
    Reader,
    WrongAnswerError,
    as_number,
)

ACTION_BYTES = 24  # Each is padded to this, which holds "discard" and five cards.
_FIELDS = (
    *TURN_FIELDS,
    *("game", "street", "button", "category", "min_raise_to", "max_raise_to"),
    *("stacks", "bets", "folded", "up_cards", "discards", "history"),
)

Turn = namedtuple("Turn", _FIELDS)  # type: ignore[misc]
Hand = namedtuple("Hand", (*_FIELDS, *HAND_FIELDS, "shown", "payoffs"))  # type: ignore[misc]
Move = namedtuple("Move", "street seat action amount")


class Adapter:
    parameters = PARAMETERS

    def __init__(self, settings: dict[str, Any], act: Any, refuse: Callable[..., NoReturn]) -> None:
        self.opponent = settings["opponent"]
        self.act = act
        self.reader = Reader(refuse, _check_detail)
        self.rng = random.Random(f"chances {settings['seed']}")

    def finished(self, lines: bytes) -> Iterator[Hand]:
        return (Hand(**self.fields(line)) for line in lines.splitlines())

    def answer(self, line: bytes) -> bytes:
        turn = Turn(**self.fields(line))
        chances = self.reader.chances(self.act(turn), turn)
        [choice] = self.rng.choices(list(chances), list(chances.values()))
        return _text(choice, turn).encode().ljust(ACTION_BYTES)

    def fields(self, line: bytes) -> dict[str, Any]:
        facts = {name: _frozen(value) for name, value in json.loads(line).items()}
        history = tuple(map(Move._make, facts["history"]))
        legal = Legal(facts["legal"])
        return facts | {"legal": legal, "history": history, "opponent": self.opponent}


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _text(choice: Choice, turn: Any) -> str:
    """As `game.cards.parse_action` reads it."""
    if choice == ("raise",):
        return f"raise {turn.min_raise_to}"
    if choice == ("call",) and "discard" in turn.legal:
        return "discard"
    return " ".join(map(str, choice))


def _check_detail(move: str, detail: Any, turn: Any) -> int | str:
    if move == "raise":
        return _amount(detail, turn)
    if move == "discard":
        return _discards(detail, turn)
    raise WrongAnswerError(f"a {move} has no amount to choose", f'Return only "{move}".')


def _amount(detail: Any, turn: Any) -> int:
    amount, least, most = as_number(detail), turn.min_raise_to, turn.max_raise_to
    if least == most != amount:
        raise WrongAnswerError(f"the bet must come to exactly {least}", 'Return only "raise".')
    if not (least <= amount <= most and amount.is_integer()):
        raise WrongAnswerError(
            f"the bet must come to a whole number from {least} to {most}",
            "The amount is your whole bet in this round. Keep it in range with: "
            "min(max(round(amount), turn.min_raise_to), turn.max_raise_to)",
        )
    return int(amount)


def _discards(detail: Any, turn: Any) -> str:
    remedy = 'Give a list of cards from turn.cards, like ("discard", turn.cards[:2]).'
    try:
        cards = [detail] if isinstance(detail, str) else list(detail)
    except TypeError:
        raise WrongAnswerError("this is not a list of cards", remedy) from None
    if not all(isinstance(card, str) and card in turn.cards for card in cards):
        raise WrongAnswerError(f"you hold only {', '.join(turn.cards)}", remedy)
    if len(set(cards)) < len(cards):
        raise WrongAnswerError("a card can be discarded only once", remedy)
    return "".join(cards)
