from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Call(models.Model):
    """One request to a model: what it cost and how it ended, never what was said."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", verbose_name=_("player")
    )
    made_at = models.DateTimeField(_("time"), default=timezone.now, db_index=True)
    role = models.CharField(_("role"), max_length=50)
    model = models.CharField(_("model"), max_length=200)
    outcome = models.CharField(_("outcome"), max_length=10)
    detail = models.CharField(_("detail"), max_length=200, blank=True)
    prompt_tokens = models.PositiveIntegerField(_("prompt tokens"))
    completion_tokens = models.PositiveIntegerField(_("completion tokens"))
    estimated = models.BooleanField(_("tokens estimated"))
    latency_ms = models.PositiveIntegerField(_("latency (ms)"))

    class Meta:
        verbose_name = _("LLM call")
        verbose_name_plural = _("LLM calls")

    def __str__(self) -> str:
        return f"{self.role}: {self.outcome}"
