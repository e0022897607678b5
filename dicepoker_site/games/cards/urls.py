from django.urls import path

from dicepoker_site.games.cards import views
from dicepoker_site.games.cards.review import views as review

_DECISION = "matches/<int:match_id>/hands/<int:number>/decisions/<int:action>/"

app_name = "cards"
urlpatterns = [
    path("cards/", views.lobby, name="lobby"),
    path("cards/<slug:game>/", views.lobby, name="lobby"),
    path("matches/<int:match_id>/odds/", views.odds, name="odds"),
    path("matches/<int:match_id>/hands/", views.list_hands, name="hands"),
    path("matches/<int:match_id>/review/costliest/", review.costliest, name="costliest"),
    path(_DECISION, review.decision, name="decision"),
    path(f"{_DECISION}answer/", review.retry, name="retry"),
    path("matches/<int:match_id>/hands.phhs", views.download_match, name="match_phh"),
    path("matches/<int:match_id>/hands/<int:number>/", views.replay_hand, name="replay"),
    path("matches/<int:match_id>/hands/<int:number>.phh", views.download_hand, name="hand_phh"),
]
