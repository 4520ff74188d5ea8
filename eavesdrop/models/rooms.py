import secrets
import uuid

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from eavesdrop.models.listeners import Listener

LONGEST_RETENTION_DAYS = 365


def new_invitation() -> str:
    return secrets.token_urlsafe(16)


class Room(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    listener = models.OneToOneField(Listener, models.CASCADE, related_name="room", editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("owner"),
    )
    name = models.CharField(_("room name"), max_length=50)
    topic = models.CharField(_("topic prompt"), max_length=200, blank=True)
    is_public = models.BooleanField(_("listed for anyone to join"), default=False)
    admits_guests = models.BooleanField(_("guests may join"), default=True)
    invitation = models.CharField(max_length=32, unique=True, default=new_invitation, editable=False)
    retention_days = models.PositiveSmallIntegerField(
        _("days to keep messages"),
        default=90,
        validators=[MinValueValidator(1), MaxValueValidator(LONGEST_RETENTION_DAYS)],
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    active_at = models.DateTimeField(_("last message"), default=timezone.now, editable=False)
    seq = models.PositiveBigIntegerField(default=0, editable=False)
    """Rises by one with each change, so that a socket can tell when it has missed one."""

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("eavesdrop:room", args=[self.pk])

    @property
    def invitation_url(self) -> str:
        """A public room's own address, so that a link which was shared widely dies if it turns private."""
        if self.is_public:
            return self.get_absolute_url()
        return reverse("eavesdrop:invitation", args=[self.invitation])
