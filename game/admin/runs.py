from django.contrib import admin

from convdash.records import RecordAdmin, Unchangeable
from game.models import Run, Turn


class TurnInline(Unchangeable, admin.TabularInline[Turn, Run]):
    model = Turn
    fields = ["number", "line", "reply", "seconds", "total", "grade", "judge", "fallback"]
    ordering = ["number"]
    show_change_link = True
    can_delete = False


@admin.register(Run)
class RunAdmin(RecordAdmin):
    list_display = [
        "started_at",
        "player",
        "mode",
        "character",
        "status",
        "score",
        "grade",
        "judge",
        "is_ranked",
    ]
    list_filter = ["status", "mode", "character", "judge", "is_ranked"]
    search_fields = ["player__username", "player__display_name"]
    ordering = ["-started_at"]
    inlines = [TurnInline]
    view_on_site = False


@admin.register(Turn)
class TurnAdmin(RecordAdmin):
    list_display = ["__str__", "line", "reply", "seconds", "total", "grade", "judge", "fallback"]
    list_filter = ["status", "grade", "judge", "fallback"]
    search_fields = ["line", "reply"]
