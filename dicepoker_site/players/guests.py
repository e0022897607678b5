"""Playing without signing up."""

import secrets
from datetime import timedelta

from django.contrib.auth import login
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from dicepoker_site.players.models import Player
from dicepoker_site.web.limits import Limit, address_of

# Three times the largest hall that one process can hold.
NEW_PLAYERS = Limit("new players from your network", most=3000, minutes=10)
REPEAT_WINDOW = timedelta(minutes=2)

# Sent with `guest` and `account`. Each app gives the account what it keeps for the guest.
guest_logged_in = Signal()


def new_guest() -> Player:
    """An unsaved guest."""
    guest = Player(username=f"guest-{secrets.token_hex(12)}", is_guest=True)
    guest.set_unusable_password()
    return guest


def player_or_new_guest(request: HttpRequest) -> Player:
    if isinstance(request.user, Player):
        return request.user
    NEW_PLAYERS.spend(address_of(request))
    guest = _guest_for(request)
    # Logging in renews the forms' secret, which would expire the home page in every other tab.
    # That guards an account which somebody may want, and a new guest has nothing to guard yet.
    forms_secret = request.META.get("CSRF_COOKIE")
    login(request, guest)
    if forms_secret:
        request.META["CSRF_COOKIE"] = forms_secret
    return guest


@transaction.atomic
def merge_guest(guest: Player, account: Player) -> None:
    guest_logged_in.send(Player, guest=guest, account=account)
    guest.delete()


def _guest_for(request: HttpRequest) -> Player:
    """A form that is sent twice, by a double tap or on bad Wi-Fi, gets the same guest twice."""
    guest = new_guest()
    if browser := request.META.get("CSRF_COOKIE"):
        username = "guest-" + salted_hmac("guest", browser, algorithm="sha256").hexdigest()[:24]
        fields = {"is_guest": True, "password": guest.password}
        same, _ = Player.objects.get_or_create(username=username, defaults=fields)
        if same.is_guest and same.is_active and timezone.now() - same.date_joined < REPEAT_WINDOW:
            return same
    guest.save()
    return guest
