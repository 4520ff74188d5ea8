import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from game.models.catalog import Character, Mode


class Season(models.Model):
    """One scale. Scores are compared only within it."""

    scope = models.CharField(max_length=30)
    """Whose seasons these are: a mode's, or the combo board's."""
    number = models.PositiveIntegerField()
    setup = models.JSONField()
    started_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="season_numbered_once", fields=["scope", "number"])]

    def __str__(self) -> str:
        return str(self.number)


def new_seed() -> int:
    return secrets.randbelow(2**31)


class DailyChallenge(models.Model):
    day = models.DateField(_("day"), unique=True)
    mode = models.ForeignKey(Mode, models.PROTECT, related_name="+", verbose_name=_("mode"))
    character = models.ForeignKey(Character, models.PROTECT, related_name="+", verbose_name=_("character"))
    seed = models.PositiveIntegerField(default=new_seed, editable=False)
    season = models.ForeignKey(Season, models.PROTECT, null=True, editable=False, related_name="+")
    """The terms that it is played on, set by its first try."""

    class Meta:
        verbose_name = _("daily challenge")
        verbose_name_plural = _("daily challenges")

    def __str__(self) -> str:
        return self.day.isoformat()


class Standing(models.Model):
    """A player's line on one board. It is derived from their runs, and can be rebuilt from them."""

    board = models.CharField(max_length=50)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    value = models.PositiveIntegerField()
    achieved_at = models.DateTimeField()
    is_listed = models.BooleanField()
    """A copy of the player's, so that a rank is one count over one index."""

    class Meta:
        constraints = [models.UniqueConstraint(name="standing_once", fields=["player", "board"])]
        indexes = [
            # Narrow and covering, which halves the count behind a rank.
            models.Index(
                name="standing_count", fields=["board", "value", "is_listed"], condition=Q(is_listed=True)
            ),
            models.Index(
                name="standing_order",
                fields=["board", "-value", "achieved_at", "id"],
                condition=Q(is_listed=True),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.board}: {self.value}"
