from django.urls import path

from dicepoker_site.tournaments import views

app_name = "tournaments"
urlpatterns = [
    path("", views.list_tournaments, name="list"),
    path("<str:slug>/", views.show_tournament, name="tournament"),
    path("<str:slug>/projector/", views.show_tournament, {"projector": True}, name="projector"),
    path("<str:slug>/entries/<str:name>/", views.show_entry, name="entry"),
    path("<str:slug>/entries/<str:name>/play/", views.play_entry, name="play"),
]
