from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from dicepoker_site.players import views
from dicepoker_site.players.forms import LoginForm

log_in = LoginView.as_view(template_name="players/login.html", authentication_form=LoginForm)

app_name = "players"
urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", views.sign_up, name="sign_up"),
    path("login/", log_in, name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", views.change_password, name="password"),
    path("delete/", views.delete, name="delete"),
]
