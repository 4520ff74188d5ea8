from django.db import models
from django.utils.translation import gettext_lazy as _


class Timing(models.Model):
    """How long one kind of thing took in one process, since that process last wrote a row for it."""

    name = models.CharField(max_length=50)
    noted_at = models.DateTimeField(db_index=True)
    counts = models.JSONField()
    """By milliseconds, rounded up to two figures."""

    class Meta:
        verbose_name = verbose_name_plural = _("state of the site")
        default_permissions = ["view"]

    def __str__(self) -> str:
        return self.name


class Heartbeat(models.Model):
    """A server process, as it last reported. The others can tell from this that it has failed or gone."""

    id = models.UUIDField(primary_key=True)
    started_at = models.DateTimeField()
    seen_at = models.DateTimeField()
    failed_at = models.DateTimeField(null=True)
    """The end of its last outage."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.pk)
