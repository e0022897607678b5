from django.urls import path

from dicepoker_site.review import drill, progress, views

app_name = "review"
urlpatterns = [
    path("matches/<int:match_id>/review/", views.review, name="review"),
    path("matches/<int:match_id>/review/<int:number>/", views.retry, name="retry"),
    path("progress/", progress.show_progress, name="progress"),
    path("drill/", drill.show_drill, name="drill"),
    path("drill/<int:hand_id>/", drill.answer, name="drill_answer"),
]
