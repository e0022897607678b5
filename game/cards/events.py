"""The steps of a hand, in the order in which a spectator sees them."""

from enum import StrEnum
from typing import NamedTuple

from game.cards.deck import Card, Cards

DEALER = -1


class Kind(StrEnum):
    ANTE = "ante"
    BLIND = "blind"
    BRING_IN = "bring-in"
    DEAL = "deal"
    BOARD = "board"
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"  # also the first full bet over a bring-in
    DISCARD = "discard"  # of no cards, when standing pat
    RETURN = "return"  # the part of a bet that nobody called
    COLLECT = "collect"  # the round's bets go to the middle
    SHOW = "show"
    WIN = "win"


# The betting choices, as opposed to what players are made to do.
DECISIONS = frozenset({Kind.FOLD, Kind.CHECK, Kind.CALL, Kind.BET, Kind.RAISE})


class Event(NamedTuple):
    kind: Kind
    street: int
    seat: int = DEALER
    amount: int = 0  # chips that the seat paid, or was paid in a RETURN or WIN
    to: int = 0  # decisions: the seat's whole bet in this round, afterwards
    to_call: int = 0  # decisions: what a call cost
    pot: int = 0  # decisions: the pot beforehand, bets included
    cards: tuple[Card | None, ...] = ()  # dealt, discarded or shown; None where hidden
    up: Cards = ()  # those of a DEAL that lie face up

    def public(self) -> "Event":
        """The event as the other seats see it."""
        if self.kind not in (Kind.DEAL, Kind.DISCARD):
            return self
        return self._replace(cards=tuple(card if card in self.up else None for card in self.cards))
