from django.contrib import admin
from django.http import HttpRequest

from game.models import DailyChallenge


@admin.register(DailyChallenge)
class DailyChallengeAdmin(admin.ModelAdmin[DailyChallenge]):
    list_display = ["day", "mode", "character"]
    ordering = ["-day"]

    def has_change_permission(self, request: HttpRequest, obj: DailyChallenge | None = None) -> bool:
        """Staff may plan a day, but not alter one that someone has played."""
        return not (obj and obj.season_id) and super().has_change_permission(request, obj)
