"""What a player can do, and the one check of whether they may."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from game.cards.deck import Card, Cards, parse_cards, write_cards


class IllegalActionError(ValueError):
    """Its message is the reason, in words for the player."""


class Move(StrEnum):
    FOLD = "fold"
    CALL = "call"  # or check
    RAISE = "raise"  # or bet
    DISCARD = "discard"
    # For a person who walks away: a fold even when checking is free, and at the draw no discard.
    FORFEIT = "forfeit"


@dataclass(frozen=True, slots=True)
class Action:
    """Stored and posted as its text: "fold", "call", "raise 60", "discard 2c7d", "discard"."""

    move: Move
    amount: int = 0  # the player's whole bet in this round, after the raise
    cards: Cards = ()

    def __str__(self) -> str:
        detail = self.amount if self.move is Move.RAISE else write_cards(self.cards)
        return f"{self.move} {detail}".strip()


FOLD = Action(Move.FOLD)
CALL = Action(Move.CALL)
FORFEIT = Action(Move.FORFEIT)


def raise_to(amount: int) -> Action:
    return Action(Move.RAISE, amount)


def discard(cards: Iterable[Card] = ()) -> Action:
    return Action(Move.DISCARD, cards=tuple(map(int, cards)))


def parse_action(text: str) -> Action:
    match text.split():
        case [Move.FOLD | Move.CALL | Move.FORFEIT as move]:
            return Action(Move(move))
        case [Move.RAISE, amount] if re.fullmatch("[0-9]{1,9}", amount):
            return raise_to(int(amount))
        case [Move.RAISE, *_]:
            raise IllegalActionError("A bet is a whole number of chips.")
        case [Move.DISCARD, *cards]:
            try:
                return discard(parse_cards("".join(cards)))
            except ValueError as error:
                raise IllegalActionError(str(error)) from None
    raise IllegalActionError("An action is fold, call, raise AMOUNT or discard CARDS.")


@dataclass(frozen=True, slots=True)
class Legal:
    """The choices of the player to act. At the draw, discarding is the only one."""

    draw: bool = False
    to_call: int = 0
    min_raise_to: int = 0  # both are 0 when raising is not allowed
    max_raise_to: int = 0

    @property
    def can_fold(self) -> bool:
        return self.to_call > 0

    @property
    def can_raise(self) -> bool:
        return self.max_raise_to > 0

    def objection(self, action: Action, held: Cards) -> str | None:
        """Why a player who holds these cards may not do this, or None if they may."""
        match action.move:
            case Move.FORFEIT:
                return None
            case Move.DISCARD:
                return self._objection_to_discard(action.cards, held)
            case _ if self.draw:
                return "This is the draw: choose which cards to discard, if any."
            case Move.FOLD if not self.can_fold:
                return "There is no bet to fold to: checking is free."
            case Move.RAISE:
                return self._objection_to_raise(action.amount)
        return None

    def _objection_to_discard(self, cards: Cards, held: Cards) -> str | None:
        if not self.draw:
            return "Cards can be discarded only at the draw."
        if not set(cards) <= set(held):
            return "You can discard only cards that you hold."
        if len(set(cards)) < len(cards):
            return "A card can be discarded only once."
        return None

    def _objection_to_raise(self, amount: int) -> str | None:
        least, most = self.min_raise_to, self.max_raise_to
        if not self.can_raise:
            return "No further raise is allowed in this round."
        if type(amount) is not int:
            return "A bet is a whole number of chips."
        if least <= amount <= most:
            return None
        size = f"exactly {least}" if least == most else f"between {least} and {most}"
        return f"The bet must come to {size} chips."
