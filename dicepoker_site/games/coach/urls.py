from django.urls import path

from dicepoker_site.games.coach import views

app_name = "coach"
urlpatterns = [path("matches/<int:match_id>/coach/", views.advice, name="advice")]
