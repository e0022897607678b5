"""A hand as one seat sees it. Bots and pages get nothing else, and it holds no hidden card."""

from dataclasses import dataclass
from typing import NamedTuple

from game.cards.actions import Legal
from game.cards.deck import Card, Cards
from game.cards.events import DECISIONS, Event, Kind
from game.cards.formats import Format, Ranking
from game.cards.made_hands import MadeHand, best_hand


class SeatView(NamedTuple):
    """What the whole table knows about a seat."""

    stack: int
    bet: int = 0  # in this round
    folded: bool = False
    cards: tuple[Card | None, ...] = ()  # in the order dealt; None while face down
    up: Cards = ()  # those dealt face up, remembered after a fold


@dataclass(frozen=True)
class Award:
    """A pot, or half of a hi-lo pot, and who takes it."""

    ranking: Ranking | None  # None when nobody else had a claim
    winners: tuple[int, ...]
    amounts: tuple[int, ...]  # by winner


@dataclass(frozen=True)
class Pot:
    amount: int
    seats: tuple[int, ...]  # who could win it
    awards: tuple[Award, ...]


@dataclass(frozen=True)
class Result:
    payoffs: tuple[int, ...]  # chips won less chips paid, by seat
    pots: tuple[Pot, ...]  # the main pot, then any side pots
    shown: dict[int, Cards]  # by seat: every hand that reached the showdown


class View(NamedTuple):
    """Seats keep their numbers for a whole match, and play passes to the next higher one."""

    format: Format
    seat: int
    button: int
    street: int  # an index into format.streets
    cards: Cards  # this seat's own, up cards included, in the order dealt
    board: Cards
    seats: tuple[SeatView, ...]
    pot: int  # with the bets of this round
    events: tuple[Event, ...]
    actor: int | None = None
    legal: Legal | None = None  # only on this seat's turn
    result: Result | None = None  # only when the hand is over

    @property
    def me(self) -> SeatView:
        return self.seats[self.seat]

    @property
    def choices(self) -> Legal:
        """`legal`, for code that runs only on this seat's turn."""
        if self.legal is None:
            raise ValueError(f"It is not the turn of seat {self.seat}.")
        return self.legal

    @property
    def opponents(self) -> tuple[int, ...]:
        """The other seats that have not folded."""
        live = (seat for seat, other in enumerate(self.seats) if not other.folded)
        return tuple(seat for seat in live if seat != self.seat)

    @property
    def discards(self) -> Cards:
        """The cards that this seat threw away."""
        thrown = (event.cards for event in self.events if event.kind is Kind.DISCARD)
        return tuple(card for cards in thrown for card in cards if card is not None)

    @property
    def seen(self) -> frozenset[Card]:
        """Every card that this seat knows to be out of the deck."""
        faces = (card for seat in self.seats for card in seat.cards if card is not None)
        return frozenset((*self.cards, *self.board, *self.discards, *faces))

    @property
    def price(self) -> float:
        """The call as a share of the pot after calling: the share at which it breaks even."""
        return self.choices.to_call / (self.pot + self.choices.to_call)

    def position(self, seat: int) -> int:
        """0 on the button's left, up to the button itself, which acts last after the first round.

        Heads-up, the button posts the small blind. In stud the up cards decide who opens.
        """
        return (seat - self.button - 1) % len(self.seats)

    def decisions(self, street: int | None = None) -> list[Event]:
        """The folds, checks, calls, bets and raises of one street, or of all."""
        return [e for e in self.events if e.kind in DECISIONS and street in (None, e.street)]

    def raise_size(self, pot_fraction: float) -> int:
        """The legal amount nearest to calling and then raising by this fraction of the pot."""
        legal = self.choices
        wanted = self.me.bet + legal.to_call + round(pot_fraction * (self.pot + legal.to_call))
        return min(max(wanted, legal.min_raise_to), legal.max_raise_to)

    def made_hand(self, seat: int, ranking: Ranking | None = None) -> MadeHand | None:
        """The best five of this seat or of one that has shown. None otherwise, or without a low."""
        cards = self.cards if seat == self.seat else self.seats[seat].cards
        known = [card for card in cards if card is not None]
        if not known or len(known) < len(cards):
            return None
        return best_hand(self.format, known, self.board, ranking)
