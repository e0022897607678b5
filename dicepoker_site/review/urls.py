from django.urls import path

from dicepoker_site.review import views

app_name = "review"
urlpatterns = [
    path("matches/<int:match_id>/review/", views.review, name="review"),
    path("matches/<int:match_id>/review/<int:number>/", views.retry, name="retry"),
]
