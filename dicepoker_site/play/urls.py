from django.urls import path

from dicepoker_site.play import views

app_name = "play"
urlpatterns = [
    path("", views.lobby, name="home"),
    path("play/", views.start, name="start"),
    path("play/<slug:name>/", views.lobby, name="lobby"),
    path("matches/", views.list_matches, name="matches"),
    path("matches.csv", views.download_matches, name="matches_csv"),
    path("matches/<int:match_id>/", views.show_match, name="match"),
    path("matches/<int:match_id>/act/", views.act, name="act"),
    path("matches/<int:match_id>/leave/", views.leave, name="leave"),
    path("matches/<int:match_id>/forget/", views.forget, name="forget"),
    path("matches/<int:match_id>/hands.csv", views.download_hands, name="hands_csv"),
]
