from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from convdash.hosting.health import healthz

admin.site.site_header = admin.site.site_title = _("ConvDash staff")

urlpatterns = [
    path("", include("game.urls")),
    path("accounts/", include("convdash.players.urls")),
    path("admin/", admin.site.urls),
    path("i18n/", include("django.conf.urls.i18n")),
    path("healthz", healthz, name="healthz"),
]
