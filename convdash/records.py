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
