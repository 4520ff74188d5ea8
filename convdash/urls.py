from django.contrib import admin
from django.urls import include, path, re_path
from django.utils.translation import gettext_lazy as _

from convdash.api.errors import no_such_route
from convdash.hosting.health import healthz
from convdash.progress.views import achievements

admin.site.site_header = admin.site.site_title = _("ConvDash staff")

urlpatterns = [
    path("", include("game.urls")),
    path("accounts/", include("convdash.players.urls")),
    path("achievements/", achievements, name="achievements"),
    path("rooms/", include("eavesdrop.urls")),
    path("works/", include("manuscripts.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("game.api.urls")),
    path("api/v1/", include("manuscripts.api.urls")),
    path("api/v1/", include("convdash.api.urls")),
    re_path("^api/", no_such_route),
    path("healthz", healthz, name="healthz"),
]
