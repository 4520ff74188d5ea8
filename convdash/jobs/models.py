from typing import Any, ClassVar

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Job(models.Model):
    class Status(models.TextChoices):
        QUEUED = "queued", _("waiting")
        RUNNING = "running", _("running")
        DONE = "done", _("done")
        FAILED = "failed", _("failed")

    PENDING = (Status.QUEUED, Status.RUNNING)
    performer: ClassVar[str]
    """The dotted path of the function that is given the row, does its work and calls ``finish``."""

    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.QUEUED)
    progress = models.PositiveSmallIntegerField(_("progress (%)"), default=0)
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    lease_until = models.DateTimeField(null=True, db_index=True, editable=False)
    """When a pending job is taken for lost. Empty once it has ended."""
    created_at = models.DateTimeField(_("requested at"), default=timezone.now)
    finished_at = models.DateTimeField(_("finished at"), null=True, blank=True)

    class Meta:
        abstract = True

    @property
    def is_pending(self) -> bool:
        return self.status in self.PENDING

    @property
    def is_done(self) -> bool:
        return self.status == self.Status.DONE

    def report_progress(self, share: float) -> None:
        self.update_if_held(progress=round(share * 100))

    def finish(self, status: Status = Status.DONE, **results: Any) -> bool:
        return self.update_if_held(
            status=status, progress=100, lease_until=None, finished_at=timezone.now(), **results
        )

    def update_if_held(self, **values: Any) -> bool:
        """False if the row is gone, or its lease lapsed and it is no longer this attempt's."""
        held = type(self)._default_manager.filter(
            pk=self.pk, status=self.Status.RUNNING, attempts=self.attempts
        )
        return bool(held.update(**values))
