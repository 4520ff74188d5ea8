from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from convdash.models import Listed, in_language
from convdash.progress.tallies import COMPARISONS, Goal, Streak, Tally


class Award(models.Model):
    """One line of the XP ledger."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="awards",
        db_index=False,
        verbose_name=_("player"),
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


class Progress(models.Model):
    """A player's running totals, written together with each line of the ledger."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    xp = models.PositiveBigIntegerField(default=0)
    streak_days = models.PositiveIntegerField(default=0)
    last_day = models.DateField(null=True)
    tallies = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"{self.xp} XP"

    @property
    def streak(self) -> Streak:
        return Streak(self.streak_days, self.last_day)

    def tally(self, statistic: str) -> Tally:
        return Tally(**self.tallies.get(statistic, {}))


class Level(models.Model):
    number = models.PositiveSmallIntegerField(_("level"), unique=True)
    xp = models.PositiveIntegerField(_("XP needed"), unique=True, validators=[MaxValueValidator(10**9)])
    title = models.CharField(_("title"), max_length=50)
    title_en = models.CharField(_("title (English)"), max_length=50, blank=True)

    class Meta:
        verbose_name = _("level")
        verbose_name_plural = _("levels")
        ordering = ["xp"]

    def __str__(self) -> str:
        return in_language(self.title, self.title_en)

    def clean(self) -> None:
        if self.number is None or self.xp is None:
            return
        out_of_order = Q(number__lt=self.number, xp__gte=self.xp) | Q(number__gt=self.number, xp__lte=self.xp)
        if other := Level.objects.exclude(pk=self.pk).filter(out_of_order).first():
            message = _("XP must rise with the level, and level %(number)d needs %(xp)d.")
            raise ValidationError({"xp": message % {"number": other.number, "xp": other.xp}})


class Achievement(Listed):
    icon = models.CharField(_("icon"), max_length=10)
    statistic = models.CharField(_("statistic"), max_length=100)
    comparison = models.CharField(
        _("comparison"), max_length=2, choices=[(sign, sign) for sign in COMPARISONS], default=">="
    )
    threshold = models.FloatField(_("threshold"))
    minimum_samples = models.PositiveIntegerField(
        _("minimum samples"), default=1, help_text=_("For an average: how many turns it must rest on.")
    )

    class Meta(Listed.Meta):
        verbose_name = _("achievement")
        verbose_name_plural = _("achievements")

    def is_met(self, tally: Tally) -> bool:
        return Goal._make(getattr(self, name) for name in Goal._fields).is_met(tally)

    def share_done(self, tally: Tally) -> float:
        """From 0 to 1, and 1 only when it is met."""
        if self.is_met(tally):
            return 1
        have, need = tally.value, self.threshold
        if self.comparison.startswith("<"):
            have, need = need, have
        by_value = have / need if need > 0 else 0
        return max(0, min(0.99, by_value, tally.samples / max(1, self.minimum_samples)))


class Unlock(models.Model):
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="unlocks", db_index=False
    )
    achievement = models.ForeignKey(Achievement, models.CASCADE, related_name="unlocks")
    unlocked_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "achievement"], name="unlock_once")]

    def __str__(self) -> str:
        return str(self.achievement)
