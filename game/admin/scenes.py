from django import forms
from django.contrib import admin
from django.db import models

from game.models import Beat, Scene, SpeakingStyle


@admin.register(SpeakingStyle)
class SpeakingStyleAdmin(admin.ModelAdmin[SpeakingStyle]):
    list_display = ["name", "slug", "guide"]
    save_as = True


class BeatInline(admin.StackedInline[Beat, Scene]):
    model = Beat
    min_num = 1
    extra = 0
    formfield_overrides = {
        models.CharField: {"widget": forms.TextInput({"size": 70})},
        models.TextField: {"widget": forms.Textarea({"rows": 5, "cols": 70})},
    }


@admin.register(Scene)
class SceneAdmin(admin.ModelAdmin[Scene]):
    list_display = ["topic", "style", "flow", "position", "is_active"]
    list_filter = ["style", "flow", "position", "is_active"]
    search_fields = ["topic", "beats__line"]
    ordering = ["style", "flow", "pk"]
    inlines = [BeatInline]
    save_as = True
