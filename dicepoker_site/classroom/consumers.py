"""A class's feeds. Each is read twice a second however many watch, and however fast they play."""

from django.template.loader import render_to_string

from dicepoker_site.classroom import access, console, phones, stand_ins
from dicepoker_site.classroom.models import Classroom, Round
from dicepoker_site.classroom.projector import screens
from dicepoker_site.classroom.roster import Line
from dicepoker_site.web.feeds import FeedConsumer


class ClassFeed(FeedConsumer):
    """For the visitors whom `audience` finds from their class."""

    audience: str

    def topic(self) -> int | None:
        class_id: int = self.scope["url_route"]["kwargs"]["class_id"]
        player = self.scope["user"].pk
        allowed = Classroom.objects.filter(pk=class_id, **{self.audience: player})
        return class_id if player and allowed.exists() else None

    def classroom(self) -> Classroom:
        return Classroom.objects.get(pk=str(self.watched))


class PhoneConsumer(ClassFeed):
    audience = "students__player"

    def read(self) -> str:
        return phones.news(self.classroom())


class ConsoleConsumer(ClassFeed):
    audience = "owner"

    def read(self) -> str:
        status = console.read(self.classroom())
        _keep_rehearsing(status.round, status.roster)
        return render_to_string("classroom/console/feed.html", {"status": status})


class ProjectorConsumer(ClassFeed):
    def topic(self) -> int | None:
        return access.class_of_feed(self.scope["url_route"]["kwargs"]["name"])

    def read(self) -> str:
        snapshot = screens.read(self.classroom())
        _keep_rehearsing(snapshot.round, snapshot.present)
        return render_to_string("classroom/projector/feed.html", snapshot.screens)


def _keep_rehearsing(round: Round | None, roster: list[Line]) -> None:
    if round and round.is_open and any(line.stand_in for line in roster):
        stand_ins.give_turn(round)
