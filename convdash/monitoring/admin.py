from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.text import capfirst

from convdash.monitoring.figures import figures_now, figures_since
from convdash.monitoring.models import Timing
from convdash.records import RecordAdmin


@admin.register(Timing)
class StateAdmin(RecordAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        now = timezone.now()
        hour, day = (figures_since(now - timedelta(hours=hours)) for hours in (1, 24))
        context = {
            **self.admin_site.each_context(request),
            "title": capfirst(self.opts.verbose_name),
            "current": figures_now(now),
            "recent": [(label, figure, day[label]) for label, figure in hour.items()],
        }
        return render(request, "monitoring/state.html", context)
