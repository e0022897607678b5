"""Moderators may look at matches and ranks, or delete them, but never edit their totals."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from dicepoker_site.play.models import Match, Record


class TotalsAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    search_fields = ["player__nickname", "player__username"]
    list_select_related = ["player"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Match)
class MatchAdmin(TotalsAdmin):
    list_display = ["id", "player", "game", "bot", "kind", "state", "hands", "chips", "started"]
    list_filter = ["kind", "state"]
    exclude = ["seed", "deals", "options", "strategy"]


@admin.register(Record)
class RecordAdmin(TotalsAdmin):
    list_display = ["player", "game", "bot", "rating", "hands", "chips"]
    list_filter = ["game", "bot"]
