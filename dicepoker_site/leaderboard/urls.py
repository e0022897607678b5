from django.urls import path

from dicepoker_site.leaderboard import views

app_name = "leaderboard"
urlpatterns = [
    path("", views.leaderboard, name="board"),
    path("<slug:game>/", views.leaderboard, name="board"),
    path("<slug:game>/<slug:bot>/", views.leaderboard, name="board"),
]
