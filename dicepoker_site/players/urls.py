from django.contrib.auth.views import LogoutView
from django.urls import path

from dicepoker_site.players import views

app_name = "players"
urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", views.sign_up, name="sign_up"),
    path("login/", views.LogIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", views.ChangePassword.as_view(), name="password"),
    path("delete/", views.delete, name="delete"),
]
