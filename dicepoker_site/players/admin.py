"""Moderation: rename, deactivate or delete a player, or set a new password."""

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin

from dicepoker_site.players.forms import LoginForm
from dicepoker_site.players.models import Player


class AdminLoginForm(AdminAuthenticationForm, LoginForm):
    """The admin's door gets the same limits on guessing as the site's."""


admin.site.site_header = admin.site.site_title = "Dice Poker"
admin.site.login_form = AdminLoginForm


@admin.register(Player)
class PlayerAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ["nickname", "username", "is_guest", "is_active", "date_joined"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    search_fields = ["nickname", "username"]
    ordering = ["-date_joined"]
    fieldsets = [
        (None, {"fields": ["nickname", "username", "password", "is_guest", "is_active"]}),
        ("Moderators", {"fields": ["is_staff", "is_superuser", "groups"]}),
    ]
