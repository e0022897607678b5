"""Playing without signing up."""

import secrets

from django.contrib.auth import login
from django.http import HttpRequest

from dicepoker_site.players.models import Player
from dicepoker_site.web.limits import Limit, address_of

# Three times the largest hall that one process can hold.
NEW_PLAYERS = Limit("new players from your network", most=3000, minutes=10)


def new_guest() -> Player:
    """An unsaved guest."""
    guest = Player(username=f"guest-{secrets.token_hex(12)}", is_guest=True)
    guest.set_unusable_password()
    return guest


def player_or_new_guest(request: HttpRequest) -> Player:
    if isinstance(request.user, Player):
        return request.user
    NEW_PLAYERS.spend(address_of(request))
    guest = new_guest()
    guest.save()
    # Logging in renews the forms' secret, which would expire the start page in every other tab.
    # That guards an account which somebody may want, and a new guest has nothing to guard yet.
    forms_secret = request.META.get("CSRF_COOKIE")
    login(request, guest)
    if forms_secret:
        request.META["CSRF_COOKIE"] = forms_secret
    return guest
