from django.contrib import admin

from convdash.progress.models import Award
from convdash.records import RecordAdmin


@admin.register(Award)
class AwardAdmin(RecordAdmin):
    list_display = ["awarded_at", "player", "xp", "cause"]
    search_fields = ["player__username", "player__display_name"]
