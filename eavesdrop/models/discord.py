"""The little that the Discord bridge keeps. Every id is Discord's own."""

from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from eavesdrop.models.listeners import Listener


class DiscordChannel(models.Model):
    class Trouble(models.TextChoices):
        UNSEEN = (
            "unseen",
            _("The bot cannot see this channel. Check the ID, and invite the bot to the server."),
        )
        FORBIDDEN = "forbidden", _("The bot may not send messages in this channel.")

    id = models.BigIntegerField(
        _("channel ID"),
        primary_key=True,
        validators=[MinValueValidator(1)],
        help_text=_("In Discord, turn on Developer Mode, then choose Copy Channel ID in the channel's menu."),
    )
    listener = models.OneToOneField(Listener, models.CASCADE, related_name="discord_channel", editable=False)
    title = models.CharField(_("name on Discord"), max_length=210, blank=True, editable=False)
    language = models.CharField(
        _("language of its notices"), max_length=5, choices=settings.LANGUAGES, default="ja"
    )
    announced_at = models.DateTimeField(_("announced"), null=True, editable=False)
    announced_host = models.CharField(max_length=255, blank=True, editable=False)
    """The LLM's host that members have been told of."""
    trouble = models.CharField(_("trouble"), max_length=10, choices=Trouble, blank=True, editable=False)

    class Meta:
        verbose_name = _("Discord channel")
        verbose_name_plural = _("Discord channels")

    def __str__(self) -> str:
        return self.title or str(self.pk)

    @property
    def llm_host(self) -> str:
        return endpoint.host if (endpoint := self.listener.endpoint) else ""

    @property
    def is_heard(self) -> bool:
        """Nothing is read until members have been told of the listener, and of where their text goes."""
        is_announced = self.announced_at is not None and self.llm_host in ("", self.announced_host)
        return self.listener.is_on and is_announced


class DiscordMessage(models.Model):
    id = models.BigIntegerField(primary_key=True)
    channel = models.ForeignKey(DiscordChannel, models.CASCADE, related_name="messages")
    member_id = models.BigIntegerField(null=True)
    """None for the listener."""
    author = models.CharField(max_length=80)
    text = models.TextField()
    at = models.DateTimeField()
    reply_to = models.BigIntegerField(null=True)

    def __str__(self) -> str:
        return f"{self.author} #{self.pk}"


class DiscordOptOut(models.Model):
    """A member whom the listener reads in no channel."""

    member_id = models.BigIntegerField(primary_key=True)

    def __str__(self) -> str:
        return str(self.pk)
