from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from convdash.records import Unchangeable
from eavesdrop.models import Member, Room
from eavesdrop.services.news import publish_on_commit
from eavesdrop.services.rooms import SETTINGS, change_room, close_room


class MemberInline(Unchangeable, admin.TabularInline[Member, Room]):
    model = Member
    fields = ["name", "player", "status", "is_muted", "joined_at"]
    can_delete = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).select_related("player")


@admin.register(Room)
class RoomAdmin(admin.ModelAdmin[Room]):
    """Changes go through the services, so that open sockets hear of them."""

    list_display = ["name", "owner", "is_public", "active_at", "timeline"]
    list_filter = ["is_public"]
    list_select_related = ["owner"]
    search_fields = ["name", "owner__username", "owner__display_name"]
    ordering = ["-active_at"]
    readonly_fields = ["owner", "created_at", "active_at", "timeline"]
    fields = [*SETTINGS, *readonly_fields]
    inlines = [MemberInline]
    view_on_site = False

    @admin.display(description=_("Listener's timeline"))
    def timeline(self, room: Room) -> str:
        address = reverse("eavesdrop:timeline", args=[room.pk])
        return format_html('<a href="{}">{}</a>', address, _("Listener's timeline"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Room, form: Any, change: bool) -> None:
        publish_on_commit(change_room(obj, obj.listener, now=timezone.now()))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Listing every message would take minutes, and ask for leave to delete records one by one."""
        return [str(room) for room in objs], {_("rooms"): len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Room) -> None:
        publish_on_commit(close_room(obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Room]) -> None:
        for room in queryset:
            self.delete_model(request, room)
