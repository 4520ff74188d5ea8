from typing import Any

from django import forms
from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from convdash.progress.models import Achievement, Award, Level
from convdash.progress.statistics import statistic_labels
from convdash.records import RecordAdmin


@admin.register(Award)
class AwardAdmin(RecordAdmin):
    list_display = ["awarded_at", "player", "xp", "cause"]
    search_fields = ["player__username", "player__display_name"]


@admin.register(Level)
class LevelAdmin(admin.ModelAdmin[Level]):
    list_display = ["number", "xp", "title", "title_en"]


class AchievementForm(forms.ModelForm[Achievement]):
    statistic = forms.ChoiceField(label=_("statistic"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A statistic that is no longer offered must not be swapped for another by merely saving.
        kept = {self.instance.statistic: self.instance.statistic} if self.instance.pk else {}
        if isinstance(field := self.fields.get("statistic"), forms.ChoiceField):
            field.choices = list((kept | statistic_labels()).items())


@admin.register(Achievement)
class AchievementAdmin(admin.ModelAdmin[Achievement]):
    form = AchievementForm
    list_display = ["name", "icon", "statistic", "comparison", "threshold", "is_active"]
