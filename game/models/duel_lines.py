from fractions import Fraction

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from game.duels.dead_ends import Trouble
from game.models.duels import Duel, Seat
from game.scoring import LATE_SPEED, score_speed


class DuelLine(models.Model):
    """What a player said in their turn. It is stored before it is judged."""

    duel = models.ForeignKey(Duel, models.CASCADE, related_name="lines", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="lines", verbose_name=_("player"))
    number = models.PositiveSmallIntegerField(_("number"))
    text = models.TextField(_("reply"), blank=True)
    language = models.CharField(max_length=2, editable=False)
    seconds = models.FloatField(_("seconds"))
    timed_out = models.BooleanField(_("timed out"))
    was_pasted = models.BooleanField(_("pasted"))

    result = models.JSONField(default=dict, editable=False)
    """The verdict and its score, as the feedback card reads them."""
    points = models.PositiveSmallIntegerField(_("score"), null=True)
    trouble = models.CharField(max_length=10, blank=True, editable=False)
    lifeline = models.TextField(_("Lifeline"), blank=True)
    """What the opponent was given to answer instead, if there was trouble with this line."""

    class Meta:
        ordering = ["number"]
        verbose_name = _("line of a duel")
        verbose_name_plural = _("lines of a duel")
        constraints = [
            models.UniqueConstraint(name="duel_line_numbered_once", fields=["duel", "number"]),
            models.CheckConstraint(name="duel_line_out_of_100", condition=Q(points__lte=100)),
        ]

    def __str__(self) -> str:
        return f"#{self.number}"

    @property
    def is_dead_end(self) -> bool:
        return self.trouble == Trouble.DEAD_END

    @property
    def speed(self) -> Fraction:
        """Pasting costs the speed score. Unrating the duel instead would be a way out of losing it."""
        slow = self.timed_out or self.was_pasted
        return Fraction(LATE_SPEED) if slow else score_speed(self.seconds, self.duel.time_limit)
