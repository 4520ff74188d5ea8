from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from manuscripts.models.episodes import Revision

LONGEST_NOTE = 500


class Decision(models.Model):
    """Something that the writer decided. Changing their mind adds a row, and removes none."""

    class Kind(models.TextChoices):
        DISMISS = "dismiss", _("Dismissed a finding")
        INTEND = "intend", _("Marked a leak as intended")
        IGNORE = "ignore", _("Ignored an inconsistency")
        REOPEN = "reopen", _("Brought a finding back")
        FIX = "fix", _("Applied a fix")
        GO_ON = "go_on", _("Went on under the minimum")
        ACCEPT = "accept", _("Accepted a suggestion")
        DECLINE = "decline", _("Declined a suggestion")
        APPROVE = "approve", _("Approved the revision")

    WAIVERS = (Kind.DISMISS, Kind.INTEND, Kind.IGNORE)

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="decisions")
    kind = models.CharField(max_length=10, choices=Kind)
    fingerprint = models.CharField(max_length=32, blank=True)
    subject = models.CharField(max_length=200, blank=True)
    """The words, or the finding, that it was about."""
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = _("decision"), _("decisions")
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["revision"], condition=models.Q(kind="approve"), name="one_approval_a_revision"
            ),
            models.CheckConstraint(
                condition=~models.Q(kind__in=["intend", "ignore"], note=""), name="a_waiver_has_its_note"
            ),
        ]

    def __str__(self) -> str:
        return self.get_kind_display()
