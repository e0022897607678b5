"""A class's feeds. Each is read twice a second however many watch, and however fast they play."""

from channels.auth import get_user
from django.contrib.sessions.backends.db import SessionStore

from dicepoker_site.classroom import access
from dicepoker_site.classroom.console import status
from dicepoker_site.classroom.models import Classroom
from dicepoker_site.classroom.projector import screens
from dicepoker_site.web.feeds import FeedConsumer
from dicepoker_site.web.sockets import GONE


class ClassFeed(FeedConsumer):
    def classroom(self) -> Classroom:
        return Classroom.objects.get(pk=str(self.watched))


class ConsoleConsumer(ClassFeed):
    def topic(self) -> int | None:
        class_id: int = self.scope["url_route"]["kwargs"]["class_id"]
        own = Classroom.objects.filter(pk=class_id, owner=self.scope["user"].pk)
        return class_id if own.exists() else None

    def read(self) -> str:
        return status.render(self.classroom())

    async def push(self, html: str) -> None:
        """The list of students goes only to a lecturer who is still logged in."""
        stored = SessionStore(self.scope["session"].session_key)
        if (await get_user({"session": stored})).is_authenticated:
            await super().push(html)
        elif not self.closing:
            await self.hang_up(GONE)


class ProjectorConsumer(ClassFeed):
    def topic(self) -> int | None:
        return access.class_of_feed(self.scope["url_route"]["kwargs"]["name"])

    def read(self) -> str:
        return screens.render(self.classroom())
