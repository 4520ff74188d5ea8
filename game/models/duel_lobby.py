"""Around a duel: waiting for one, racing a recording instead, and keeping away from a player."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from game.models.duels import Duel
from game.models.runs import Run

PLAYER = settings.AUTH_USER_MODEL


class Ticket(models.Model):
    """A place in the queue."""

    player = models.OneToOneField(PLAYER, models.CASCADE, primary_key=True, related_name="+")
    rating = models.PositiveIntegerField()
    joined_at = models.DateTimeField()
    seen_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.pk)


class Race(models.Model):
    """A try at the daily challenge, beside the scores of an earlier one."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="race")
    totals = models.JSONField()
    """All that is kept of the recording: no name, no words and no link to its player."""

    def __str__(self) -> str:
        return str(self.run)


class DuelBlock(models.Model):
    """These two are never seated together. The blocked player is not told."""

    player = models.ForeignKey(PLAYER, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="duel_block_once", fields=["player", "blocked"]),
            models.CheckConstraint(name="duel_block_another", condition=~Q(player=F("blocked"))),
        ]

    def __str__(self) -> str:
        return str(self.blocked)


class DuelReport(models.Model):
    duel = models.ForeignKey(Duel, models.CASCADE, related_name="+", db_index=False, verbose_name=_("duel"))
    reporter = models.ForeignKey(PLAYER, models.CASCADE, related_name="+", verbose_name=_("reporter"))
    reported = models.ForeignKey(PLAYER, models.CASCADE, related_name="+", verbose_name=_("reported player"))
    reason = models.CharField(_("reason for the report"), max_length=500)
    made_at = models.DateTimeField(_("time"))
    is_open = models.BooleanField(_("awaiting staff"), default=True)

    class Meta:
        verbose_name = _("report of a duel")
        verbose_name_plural = _("reports of duels")
        constraints = [models.UniqueConstraint(name="duel_report_once", fields=["duel", "reporter"])]

    def __str__(self) -> str:
        return f"#{self.pk}"
