from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("dicepoker_site.play.urls")),
    path("", include("dicepoker_site.review.urls")),
    path("", include("dicepoker_site.challenges.urls")),
    path("", include("dicepoker_site.games.cards.urls")),
    path("", include("dicepoker_site.games.cards.hand_wired.urls")),
    path("", include("dicepoker_site.games.cards.ranges.urls")),
    path("", include("dicepoker_site.games.coach.urls")),
    path("", include("dicepoker_site.games.dice.urls")),
    path("", include("dicepoker_site.games.trees.lab.urls")),
    path("", include("dicepoker_site.classroom.urls")),
    path("account/", include("dicepoker_site.players.urls")),
    path("leaderboard/", include("dicepoker_site.leaderboard.urls")),
    path("tournaments/", include("dicepoker_site.tournaments.urls")),
    path("admin/", admin.site.urls),
]
