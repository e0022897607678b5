"""What lies on the table after each event. A live hand and its replay both get their views here."""

from collections.abc import Sequence

from game.cards.deck import Cards
from game.cards.events import Event, Kind
from game.cards.formats import Format
from game.cards.view import SeatView, View

_PAYOUTS = (Kind.RETURN, Kind.WIN)


class TableState:
    def __init__(self, format: Format, button: int, stacks: Sequence[int]) -> None:
        self.format = format
        self.button = button
        self.seats = [SeatView(stack) for stack in stacks]
        self.holes: list[Cards] = [() for _ in stacks]
        self.board: Cards = ()
        self.pot = 0
        self.street = 0
        self._histories: list[list[Event]] = [[] for _ in stacks]

    def view(self, seat: int) -> View:
        """Without the actor, the choices and the result, which only a live hand knows."""
        return View(
            format=self.format,
            seat=seat,
            button=self.button,
            street=self.street,
            cards=self.holes[seat],
            board=self.board,
            seats=tuple(self.seats),
            pot=self.pot,
            events=tuple(self._histories[seat]),
        )

    def record(self, event: Event) -> None:
        public = event.public()
        for seat, history in enumerate(self._histories):
            history.append(event if seat == event.seat else public)
        self.street = event.street
        if event.amount:
            self._move_chips(event)
        elif event.cards:
            self._move_cards(event, public)
        elif event.kind is Kind.FOLD:
            self.seats[event.seat] = self.seats[event.seat]._replace(folded=True)
        elif event.kind is Kind.COLLECT:
            self.seats = [seat._replace(bet=0) if seat.bet else seat for seat in self.seats]

    def _move_chips(self, event: Event) -> None:
        stack, bet, *rest = self.seats[event.seat]
        paid = _paid(event)
        self.pot += paid
        if event.kind not in (Kind.ANTE, Kind.WIN):
            bet += paid
        self.seats[event.seat] = SeatView._make((stack - paid, bet, *rest))

    def _move_cards(self, event: Event, public: Event) -> None:
        known = tuple(card for card in event.cards if card is not None)
        if event.kind is Kind.BOARD:
            self.board += known
            return
        seat, hole = self.seats[event.seat], self.holes[event.seat]
        if event.kind is Kind.DEAL:
            faces, hole = seat.cards + public.cards, hole + known
        elif event.kind is Kind.DISCARD:
            faces = seat.cards[len(event.cards) :]
            hole = tuple(card for card in hole if card not in known)
        else:
            faces = event.cards
        self.seats[event.seat] = SeatView(seat.stack, seat.bet, False, faces, seat.up + event.up)
        self.holes[event.seat] = hole


def starting_stacks(view: View) -> list[int]:
    stacks = [seat.stack for seat in view.seats]
    for event in view.events:
        if event.amount:
            stacks[event.seat] += _paid(event)
    return stacks


def replay(view: View) -> list[View]:
    """The view just after each of its events. Only the last has an actor, choices or a result."""
    table = TableState(view.format, view.button, starting_stacks(view))
    frames = []
    for event in view.events[:-1]:
        table.record(event)
        frames.append(table.view(view.seat))
    return [*frames, view]


def _paid(event: Event) -> int:
    return -event.amount if event.kind in _PAYOUTS else event.amount
