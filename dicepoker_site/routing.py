"""The addresses of the WebSockets."""

from channels.routing import URLRouter
from django.urls import path, re_path

from dicepoker_site.classroom import consumers as classroom
from dicepoker_site.classroom.students.consumers import PhoneConsumer
from dicepoker_site.leaderboard.consumers import LeaderboardConsumer
from dicepoker_site.play.consumers import TableConsumer
from dicepoker_site.tournaments import consumers as tournaments
from dicepoker_site.web.sockets import refuse

sockets = URLRouter(
    [
        path("ws/matches/<int:match_id>/", TableConsumer.as_asgi()),
        path("ws/seats/<int:seat_id>/", PhoneConsumer.as_asgi()),
        path("ws/classes/<int:class_id>/phone/", classroom.StageConsumer.as_asgi()),
        path("ws/classes/<int:class_id>/console/", classroom.ConsoleConsumer.as_asgi()),
        path("ws/projector/<str:name>/", classroom.ProjectorConsumer.as_asgi()),
        path("ws/leaderboard/<slug:game>/<slug:bot>/", LeaderboardConsumer.as_asgi()),
        path("ws/tournaments/<str:slug>/", tournaments.TournamentConsumer.as_asgi()),
        path("ws/tournaments/<str:slug>/projector/", tournaments.ProjectorConsumer.as_asgi()),
        re_path("", refuse),  # type: ignore[arg-type]
    ]
)
