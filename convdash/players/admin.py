from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from convdash.players.models import Player
from convdash.players.services import current_player


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ["username", "display_name", "is_active", "is_guest", "is_staff", "date_joined"]
    list_filter = ["is_guest", "is_staff", "is_active"]
    search_fields = ["username", "display_name", "email"]
    readonly_fields = ["is_guest", "last_login", "date_joined"]
    actions = ["reset_names", "ban", "unban"]
    fieldsets = [
        (None, {"fields": ["username", "password", "display_name", "email", "is_guest", "is_hidden"]}),
        (_("Permissions"), {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
        (_("Important dates"), {"fields": ["last_login", "date_joined"]}),
    ]

    @admin.action(description=_("Reset the display names of the selected players"), permissions=["change"])
    def reset_names(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.set_each(request, players, "display_name", "")

    @admin.action(description=_("Ban the selected players"), permissions=["change"])
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.set_each(request, players.exclude(pk=current_player(request).pk), "is_active", False)

    @admin.action(description=_("Lift the ban on the selected players"), permissions=["change"])
    def unban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.set_each(request, players, "is_active", True)

    def set_each(self, request: HttpRequest, players: QuerySet[Player], field: str, value: object) -> None:
        # One by one, because the leaderboards follow a player's saves and would miss an update().
        for player in players:
            setattr(player, field, value)
            player.save(update_fields=[field])
            self.log_change(request, player, [{"changed": {"fields": [field]}}])
        self.message_user(request, _("Players changed: %(count)d") % {"count": len(players)})
