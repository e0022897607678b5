from typing import Any

from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.http import url_has_allowed_host_and_scheme

from dicepoker_site.players.forms import (
    DeleteForm,
    LoginForm,
    NewPasswordForm,
    RenameForm,
    SignUpForm,
)
from dicepoker_site.players.guests import NEW_PLAYERS, merge_guest
from dicepoker_site.players.models import Player
from dicepoker_site.web.limits import address_of


def logged_in(request: HttpRequest) -> Player:
    """The player, in a view that requires one."""
    assert isinstance(request.user, Player)
    return request.user


def posted(request: HttpRequest) -> Any:
    """A form's data: None on a first visit, so that the form shows no errors."""
    return request.POST if request.method == "POST" else None


@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = logged_in(request)
    form = RenameForm(posted(request), initial={"nickname": player.nickname})
    if form.is_valid():
        player.nickname = form.cleaned_data["nickname"]
        player.save(update_fields=["nickname"])
        messages.success(request, f"You now play as {player.nickname}.")
        return redirect("players:account")
    return render(request, "players/account.html", {"form": form})


class LogIn(LoginView):
    template_name = "players/login.html"
    authentication_form = LoginForm

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        visitor, account = self.request.user, form.get_user()
        if isinstance(visitor, Player) and visitor.is_guest and visitor != account:
            merge_guest(Player.objects.get(pk=visitor.pk), account)
            messages.success(self.request, "What you played as a guest is now in My matches.")
        return super().form_valid(form)


def sign_up(request: HttpRequest) -> HttpResponse:
    guest = request.user if isinstance(request.user, Player) else None
    if guest and not guest.is_guest:
        return redirect("players:account")
    # A second copy of the guest, because even a form that fails changes its instance.
    form = SignUpForm(posted(request), instance=guest and Player.objects.get(pk=guest.pk))
    if form.is_valid():
        NEW_PLAYERS.spend(address_of(request))
        if player := form.create_account():
            login(request, player)
            messages.success(request, "Your account is ready.")
            target = request.GET.get("next", "")
            is_ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
            return redirect(target if is_ours else "play:home")
    return render(request, "players/sign_up.html", {"form": form})


class ChangePassword(SuccessMessageMixin, PasswordChangeView):  # type: ignore[type-arg]
    template_name = "players/password.html"
    form_class = NewPasswordForm
    success_url = reverse_lazy("players:account")
    success_message = "Your password is changed."

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if isinstance(request.user, Player) and request.user.is_guest:
            return redirect("players:sign_up")
        return super().dispatch(request, *args, **kwargs)


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    player = logged_in(request)
    form = DeleteForm(player, posted(request))
    if form.is_valid():
        player.delete()
        logout(request)
        messages.success(request, "Your account and its matches are deleted.")
        return redirect("play:home")
    return render(request, "players/delete.html", {"form": form})
