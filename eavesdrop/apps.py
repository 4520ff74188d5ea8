from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class EavesdropConfig(AppConfig):
    name = "eavesdrop"
    verbose_name = _("Rooms")
