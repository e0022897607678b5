from django.urls import path

from dicepoker_site.review import lab_views, views

app_name = "review"
urlpatterns = [
    path("matches/<int:match_id>/coach/", views.coach, name="coach"),
    path("matches/<int:match_id>/guess/", views.guess, name="guess"),
    path("matches/<int:match_id>/review/", views.review, name="review"),
    path("matches/<int:match_id>/review/<int:number>/", views.retry, name="retry"),
    path("lab/", lab_views.show_lab, name="lab"),
    path("lab/results/", lab_views.results, name="lab_results"),
    path("lab/strategy.csv", lab_views.download, name="lab_csv"),
]
