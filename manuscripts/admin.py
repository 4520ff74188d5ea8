"""Staff see that works exist and how their reviews went. No page here shows prose, a bible or a finding."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from convdash.records import RecordAdmin
from manuscripts.forms.thresholds import GROUPS, ThresholdsForm
from manuscripts.models import Review, Work
from manuscripts.services.files import save_file
from manuscripts.services.reading import file_of
from manuscripts.vault import layout


class WorkAdminForm(ThresholdsForm, forms.ModelForm[Work]):
    def __init__(self, *args: Any, instance: Work, **kwargs: Any) -> None:
        super().__init__(*args, instance=instance, stored=file_of(instance, layout.THRESHOLDS), **kwargs)


@admin.register(Work)
class WorkAdmin(admin.ModelAdmin[Work]):
    form = WorkAdminForm
    list_display = ["title", "owner", "episode_count", "llm_host", "created_at"]
    search_fields = ["title", "owner__username"]
    ordering = ["-created_at"]
    readonly_fields = ["title", "owner", "llm_host", "created_at"]
    view_on_site = False

    def get_fieldsets(self, request: HttpRequest, obj: Work | None = None) -> Any:
        groups = GROUPS if self.has_change_permission(request, obj) else ()
        return [
            (None, {"fields": self.readonly_fields}),
            *((title, {"fields": names}) for title, names in groups),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Work]:
        return super().get_queryset(request).select_related("owner").annotate(written=Count("episodes"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description=_("episodes"), ordering="written")
    def episode_count(self, work: Any) -> int:
        return int(work.written)

    def save_model(self, request: HttpRequest, obj: Work, form: Any, change: bool) -> None:
        save_file(obj, layout.THRESHOLDS, form.as_file())


@admin.register(Review)
class ReviewAdmin(RecordAdmin):
    list_display = ["created_at", "work", "status", "progress", "attempts", "engine", "is_stale"]
    list_filter = ["status", "engine"]
    ordering = ["-created_at"]
    fields = ["work", "status", "attempts", "created_at", "finished_at", "engine", "scores", "is_stale"]
    deleted_with = ("players_player_", "manuscripts_work_")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Review]:
        rows = super().get_queryset(request).select_related("revision__episode__work")
        return rows.defer("report", "revision__source", "revision__digest")

    @admin.display(description=_("work"))
    def work(self, review: Review) -> str:
        return f"{review.revision.episode.work} / {review.revision.episode}"
