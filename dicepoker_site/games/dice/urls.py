from django.urls import path

from dicepoker_site.games.dice import lab_views
from dicepoker_site.games.dice.guide import views as guide_views
from dicepoker_site.games.dice.review import views

app_name = "dice"
urlpatterns = [
    path("matches/<int:match_id>/guess/", views.guess, name="guess"),
    path("guide/", guide_views.start, name="guide"),
    path("lab/", lab_views.show_lab, name="lab"),
    path("lab/results/", lab_views.results, name="lab_results"),
    path("lab/strategy.csv", lab_views.download, name="lab_csv"),
]
