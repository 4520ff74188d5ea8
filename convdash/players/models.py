from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _


class Player(AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    display_name = models.CharField(_("display name"), max_length=20, blank=True)
    is_guest = models.BooleanField(_("guest"), default=False)
    wants_hints = models.BooleanField(_("hints while typing"), default=True)

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def get_full_name(self) -> str:
        return gettext("Guest") if self.is_guest else self.display_name or self.username

    def get_short_name(self) -> str:
        return self.get_full_name()
