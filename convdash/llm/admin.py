from django.contrib import admin

from convdash.llm.models import Call
from convdash.records import RecordAdmin


@admin.register(Call)
class CallAdmin(RecordAdmin):
    list_display = [
        "made_at",
        "role",
        "model",
        "outcome",
        "detail",
        "prompt_tokens",
        "completion_tokens",
        "latency_ms",
        "player",
    ]
    list_filter = ["outcome", "role", "model", "made_at"]
    list_select_related = ["player"]
    search_fields = ["player__username", "player__display_name"]
