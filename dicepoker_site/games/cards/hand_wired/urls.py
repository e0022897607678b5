from django.urls import path

from dicepoker_site.games.cards.hand_wired import views

app_name = "hand_wired"
urlpatterns = [
    path("network/", views.explore, name="explore"),
    path("network/<slug:game>/", views.explore, name="explore"),
    path("network/<slug:game>/update/", views.explore, {"is_update": True}, "update"),
    path("matches/<int:match_id>/why/", views.list_decisions, name="decisions"),
    path("matches/<int:match_id>/hands/<int:number>/why/<int:action>/", views.why, name="why"),
]
