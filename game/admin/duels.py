from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from convdash.records import RecordAdmin, Unchangeable
from game.models import Duel, DuelLine, DuelReport, Seat


class SeatInline(Unchangeable, admin.TabularInline[Seat, Duel]):
    model = Seat
    fields = ["player", "points", "result", "xp", "rating", "rating_change", "unrated", "stars_given"]
    can_delete = False


class LineInline(Unchangeable, admin.TabularInline[DuelLine, Duel]):
    model = DuelLine
    fields = ["number", "seat", "text", "seconds", "was_pasted", "points", "lifeline"]
    can_delete = False


@admin.register(Duel)
class DuelAdmin(RecordAdmin):
    list_display = ["created_at", "players", "topic", "status", "ending"]
    list_filter = ["status", "ending"]
    search_fields = ["seats__player__username", "seats__player__display_name"]
    ordering = ["-created_at"]
    fields = ["topic", "status", "ending", "created_at", "ended_at"]
    inlines = [SeatInline, LineInline]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Duel]:
        return super().get_queryset(request).prefetch_related("seats__player")

    @admin.display(description=_("duellists"))
    def players(self, duel: Duel) -> str:
        return " – ".join(map(str, duel.seats.all()))

    @admin.display(description=_("topic"))
    def topic(self, duel: Duel) -> str:
        return duel.title


@admin.register(DuelReport)
class DuelReportAdmin(RecordAdmin):
    list_display = ["made_at", "reported", "reason", "reporter", "is_open"]
    list_filter = ["is_open"]
    search_fields = ["reported__username", "reported__display_name"]
    ordering = ["-is_open", "-made_at"]
    fields = ["made_at", "reporter", "reported", "reason", "duel", "transcript", "is_open"]
    actions = ["settle"]

    def has_settle_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("game.change_duelreport")

    @admin.display(description=_("what was said"))
    def transcript(self, report: DuelReport) -> str:
        lines = report.duel.lines.values_list("seat__player__username", "text")
        return format_html_join("", "<p><b>{}</b> {}</p>", lines)

    @admin.action(description=_("Mark the selected reports as dealt with"), permissions=["settle"])
    def settle(self, request: HttpRequest, reports: QuerySet[DuelReport]) -> None:
        for report in reports:
            self.log_change(request, report, [{"changed": {"fields": ["is_open"]}}])
        self.message_user(request, _("Reports closed: %(count)d") % {"count": reports.update(is_open=False)})
