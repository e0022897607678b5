from django.urls import path

from dicepoker_site.games.trees.lab import views

app_name = "tree_lab"
urlpatterns = [
    path("lab/kuhn/", views.show_strategy, name="strategy"),
    path("lab/kuhn/results/", views.results, name="results"),
    path("lab/kuhn/strategy.csv", views.download, name="csv"),
    path("lab/<slug:game>/solver/", views.show_solver, name="solver"),
]
