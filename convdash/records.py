from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class Unchangeable:
    """For admin pages of what has happened, which staff browse and never rewrite."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class RecordAdmin(Unchangeable, admin.ModelAdmin[Any]):
    show_full_result_count = False
    deleted_with: tuple[str, ...] = ("players_player_",)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Records go with their player and never alone, which would leave totals and boards wrong."""
        page = (request.resolver_match and request.resolver_match.url_name) or ""
        return page.startswith(self.deleted_with) and super().has_delete_permission(request, obj)
