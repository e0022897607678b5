from django.urls import path

from dicepoker_site.challenges import views

app_name = "challenges"
urlpatterns = [
    path("challenge/<slug:key>/", views.invitation, name="invitation"),
    path("matches/<int:match_id>/challenge/", views.results, name="results"),
    path("matches/<int:match_id>/challenge/share/", views.share, name="share"),
    path("matches/<int:match_id>/challenge/withdraw/", views.withdraw, name="withdraw"),
]
