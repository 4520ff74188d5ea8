from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from convdash.records import RecordAdmin
from eavesdrop.models import Report
from eavesdrop.services.messages import close_reports, uphold
from eavesdrop.services.news import publish_on_commit

MESSAGES_BEFORE = 5


@admin.register(Report)
class ReportAdmin(RecordAdmin):
    list_display = ["made_at", "message__room", "author", "quote", "reason", "reporter", "is_open"]
    list_filter = ["is_open"]
    list_select_related = ["message__room", "message__member", "reporter"]
    ordering = ["-is_open", "-made_at"]
    fields = ["made_at", "reporter", "reason", "author", "lead_up", "quote", "is_open"]
    actions = ["delete_messages", "dismiss"]

    def has_settle_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("eavesdrop.change_report")

    @admin.display(description=_("author"))
    def author(self, report: Report) -> str:
        """With a link to the account, where it can be banned from the site."""
        message = report.message
        if message.member is None:
            return message.author
        address = reverse("admin:players_player_change", args=[message.member.player_id])
        return format_html('<a href="{}">{}</a>', address, message.author)

    @admin.display(description=_("what came before"))
    def lead_up(self, report: Report) -> str:
        earlier = report.message.room.messages.filter(pk__lt=report.message_id, is_deleted=False)
        lines = list(earlier.order_by("-pk").values_list("author", "text")[:MESSAGES_BEFORE])
        return format_html_join("", "<p><b>{}</b> {}</p>", reversed(lines))

    @admin.action(description=_("Delete the reported messages"), permissions=["settle"])
    def delete_messages(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for report in reports:
            publish_on_commit(uphold(report))
        self.note_closed(request, reports)

    @admin.action(description=_("Close the selected reports, and keep the messages"), permissions=["settle"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self.note_closed(request, reports)
        close_reports(reports)

    def note_closed(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for report in reports:
            self.log_change(request, report, [{"changed": {"fields": ["is_open"]}}])
        self.message_user(request, _("Reports closed: %(count)d") % {"count": len(reports)})
