from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from game.models import Character, Mode, Rulebook

NAMES = ["slug", "name", "name_en", "description", "description_en"]


@admin.register(Mode)
class ModeAdmin(admin.ModelAdmin[Mode]):
    list_display = ["name", "flow", "speed_weight", "quality_weight", "time_limit", "turn_count", "is_active"]
    fields = [
        *NAMES,
        "icon",
        "flow",
        "speed_weight",
        "quality_weight",
        "time_limit",
        "voice_time_limit",
        "turn_count",
        "order",
        "is_active",
    ]


@admin.register(Character)
class CharacterAdmin(admin.ModelAdmin[Character]):
    list_display = ["name", "face", "given_name", "style", "is_active"]
    fields = [*NAMES, "given_name", "style", "artwork", "portrait", "order", "is_active"]

    @admin.display(description=_("portrait"))
    def face(self, character: Character) -> str:
        return format_html('<img src="{}" width="48" height="48" alt="">', character.portrait_url)


@admin.register(Rulebook)
class RulebookAdmin(admin.ModelAdmin[Rulebook]):
    list_display = ["__str__", "combo_threshold", "judge_deadline"]
    fields = [
        ("s_minimum", "s_bonus"),
        ("a_minimum", "a_bonus"),
        ("b_minimum", "b_bonus"),
        ("c_minimum", "c_bonus"),
        "d_bonus",
        "combo_threshold",
        "judge_deadline",
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Rulebook | None = None) -> bool:
        return False
