from django.urls import path

from dicepoker_site.games.trees import views

app_name = "trees"
urlpatterns = [path("matches/<int:match_id>/hint/", views.coach, name="coach")]
