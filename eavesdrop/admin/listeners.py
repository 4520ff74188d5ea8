from django.contrib import admin

from convdash.records import RecordAdmin
from eavesdrop.models import Evaluation


@admin.register(Evaluation)
class EvaluationAdmin(RecordAdmin):
    list_display = ["at", "listener", "state", "reason", "judge", "version", "calls", "tokens"]
    list_filter = ["judge", "state", "reason"]
    list_select_related = ["listener"]
    exclude = ["first_read", "last_read", "posted_as", "detail", "context"]
