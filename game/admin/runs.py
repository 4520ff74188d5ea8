from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from convdash.records import RecordAdmin, Unchangeable
from game.models import Run, Turn
from game.services.standings import set_struck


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
        "ranked",
    ]
    list_filter = ["status", "mode", "character", "judge", "unranked", "is_struck"]
    search_fields = ["player__username", "player__display_name"]
    ordering = ["-started_at"]
    inlines = [TurnInline]
    view_on_site = False
    actions = ["strike", "restore"]

    def has_strike_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("game.change_run")

    @admin.display(description=_("ranked"), boolean=True)
    def ranked(self, run: Run) -> bool:
        return run.is_ranked

    @admin.action(description=_("Strike the selected runs from the leaderboards"), permissions=["strike"])
    def strike(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        self.mark(request, runs, struck=True)

    @admin.action(description=_("Restore the selected runs to the leaderboards"), permissions=["strike"])
    def restore(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        self.mark(request, runs, struck=False)

    def mark(self, request: HttpRequest, runs: QuerySet[Run], *, struck: bool) -> None:
        for run in runs:
            self.log_change(request, run, [{"changed": {"fields": ["is_struck"]}}])
        self.message_user(request, _("Runs changed: %(count)d") % {"count": set_struck(runs, struck=struck)})


@admin.register(Turn)
class TurnAdmin(RecordAdmin):
    list_display = ["__str__", "line", "reply", "seconds", "total", "grade", "judge", "fallback"]
    list_filter = ["status", "grade", "judge", "fallback"]
    search_fields = ["line", "reply"]
