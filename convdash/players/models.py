from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _


@cache
def time_zone_choices() -> list[tuple[str, str]]:
    places = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return [(name, name.replace("_", " ")) for name in ["UTC", *places]]


class Player(AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    display_name = models.CharField(_("display name"), max_length=20, blank=True)
    is_guest = models.BooleanField(_("guest"), default=False)
    language = models.CharField(_("language"), max_length=2, choices=settings.LANGUAGES, blank=True)
    time_zone = models.CharField(
        _("time zone"), max_length=64, choices=time_zone_choices, default="Asia/Tokyo"
    )
    wants_sound = models.BooleanField(_("sound effects"), default=True)
    wants_hints = models.BooleanField(_("hints while typing"), default=True)
    is_hidden = models.BooleanField(_("hide me from leaderboards"), default=False)

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def get_full_name(self) -> str:
        """The name that others see. Never the username, which is half of a login."""
        if self.is_guest:
            return gettext("Guest")
        return self.display_name or gettext("Player %(number)s") % {"number": self.pk}

    def get_short_name(self) -> str:
        return self.display_name or self.username

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def is_listed(self) -> bool:
        return self.is_active and not self.is_guest and not self.is_hidden


class ApiToken(models.Model):
    """Only a digest is kept, so a copy of the database opens no account."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    name = models.CharField(_("token name"), max_length=50)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    used_on = models.DateField(null=True, editable=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name
