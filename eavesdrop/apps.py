from collections.abc import Callable
from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete
from django.utils.module_loading import import_string
from django.utils.translation import gettext_lazy as _


class EavesdropConfig(AppConfig):
    name = "eavesdrop"
    verbose_name = _("Rooms")

    def ready(self) -> None:
        from convdash.players.personal_data import register_export

        register_export("rooms", _by_name("export_rooms"))
        pre_delete.connect(
            _by_name("withdraw_player"), settings.AUTH_USER_MODEL, weak=False, dispatch_uid=self.name
        )


def _by_name(function: str) -> Callable[..., Any]:
    """So that a command which touches no room does not load the listener's engines."""
    path = f"eavesdrop.services.personal_data.{function}"
    return lambda *args, **kwargs: import_string(path)(*args, **kwargs)
