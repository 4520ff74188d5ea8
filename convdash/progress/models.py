from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _


class Award(models.Model):
    """One line of the XP ledger."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="awards", verbose_name=_("player")
    )
    cause = models.CharField(_("cause"), max_length=100)
    xp = models.PositiveIntegerField("XP")
    awarded_at = models.DateTimeField(_("time"))

    class Meta:
        verbose_name = _("XP award")
        verbose_name_plural = _("XP awards")
        constraints = [models.UniqueConstraint(fields=["player", "cause"], name="award_once_per_cause")]

    def __str__(self) -> str:
        return f"{self.xp} XP ({self.cause})"
