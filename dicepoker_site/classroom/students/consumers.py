"""A phone's one socket. It carries the moves at its table, and each new screen of its class."""

import asyncio
from typing import NamedTuple

from channels.db import database_sync_to_async
from django.db import DatabaseError

from dicepoker_site.classroom.models import Student, class_topic, seat_topic
from dicepoker_site.classroom.students.screens import Screen, Shown, newer_screens
from dicepoker_site.play.consumers import TableConsumer
from dicepoker_site.play.models import Match
from dicepoker_site.players.logins import Login, still_own
from dicepoker_site.web.batches import BatchQueue
from dicepoker_site.web.middleware import DATABASE_TROUBLE
from dicepoker_site.web.sockets import GONE, MALFORMED, notice


class PhoneConsumer(TableConsumer):
    """Besides a move, a message has the field `screen`: see `Shown`.

    A result or review that was loaded whole cannot swap in a new screen, and adds `reloads`. When
    there is one, its socket is closed with `GONE`, and the page goes to the class's address.
    """

    shown: Shown | None = None
    reloads = False

    async def enter(self) -> bool:
        self.seat: int = self.scope["url_route"]["kwargs"]["seat_id"]
        own = Student.objects.filter(pk=self.seat, player=self.scope["user"].pk)
        class_id = await database_sync_to_async(own.values_list("classroom", flat=True).first)()
        if class_id is None:
            return False
        self.login = Login.of_socket(self.scope)
        # The class's news must not overtake a move, nor the other way round.
        self.turn = asyncio.Lock()
        self.follow(class_topic(class_id))
        self.follow(seat_topic(self.seat))
        return True

    async def answer(self, fields: dict[str, str]) -> None:
        async with self.turn:
            expected = self.shown
            if fields:
                self.reloads = bool(fields.pop("reloads", ""))
                try:
                    self.shown = Shown.parse(fields.pop("screen", ""))
                except ValueError:
                    return await self.hang_up(MALFORMED)
            if self.shown is None:
                return None
            try:
                return await self._answer(self.shown, fields, is_expected=self.shown == expected)
            except DatabaseError:
                self.shown = expected
                return await self.push(notice(DATABASE_TROUBLE))
            except Student.DoesNotExist:
                return await self.hang_up(GONE)

    async def _answer(self, shown: Shown, move: dict[str, str], is_expected: bool) -> None:
        """`is_expected` if the phone shows the screen that this socket last knew of."""
        if not is_expected:
            self.sit_at(await self.find_match(shown.match) if shown.match else None)
        moved_in = self.match if move else None
        if moved_in:
            await self.answer_at_table(move)
            # A round's match ends with its round, so its moves need not ask after the class.
            if is_expected and moved_in.kind == Match.Kind.CLASS:
                return
        if news := await _news.submit(self.seat, _Phone(self.seat, self.login, shown)):
            await self._show(*news)
        elif not moved_in:  # Every message gets a reply, or the phone gives up on its socket.
            await (self.answer_at_table({}) if shown.match else self.push(notice()))

    async def _show(self, screen: Screen, html: str) -> None:
        if self.reloads:
            return await self.hang_up(GONE)
        self.shown = screen.shown
        self.sit_at(screen.match)
        return await (self.answer_at_table({}, around=html) if screen.match else self.push(html))


class _Phone(NamedTuple):
    seat: int
    login: Login
    shown: Shown


class _News(NamedTuple):
    screen: Screen
    html: str


def _read_news(phones: list[_Phone]) -> list[_News | Exception | None]:
    """For each phone its new screen, or None, or an error if the seat is no longer its own."""
    allowed = still_own(Student, [(phone.seat, phone.login) for phone in phones])
    own = [phone.seat for phone, may in zip(phones, allowed, strict=True) if may]
    seats = Student.objects.select_related("classroom").in_bulk(own)
    screens = newer_screens([(seats[seat], shown) for seat, _, shown in phones if seat in seats])
    news = {seat: _render(screen) for seat, screen in screens.items()}
    return [news.get(seat) if seat in seats else Student.DoesNotExist() for seat, _, _ in phones]


def _render(screen: Screen) -> _News | Exception:
    try:
        return _News(screen, screen.fragment())
    except Exception as error:  # It must not fail the other phones of its batch.
        return error


_news: BatchQueue[_Phone, _News | None] = BatchQueue(_read_news)
