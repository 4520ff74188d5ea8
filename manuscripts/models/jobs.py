"""What the worker is asked to do, and what came of it."""

from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _

from convdash.jobs.models import Job
from manuscripts.models.episodes import Revision
from manuscripts.models.works import Work


class Review(Job):
    performer = "manuscripts.services.judging.perform_review"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="reviews", verbose_name=_("revision"))
    is_stale = models.BooleanField(_("stale"), default=False)
    """The bible, an earlier episode or the episode's number has changed since it was read."""
    engine = models.CharField(_("judge"), max_length=10, blank=True)
    scores = models.JSONField(_("scores"), default=dict)
    report = models.JSONField(null=True)

    class Meta:
        verbose_name, verbose_name_plural = _("review"), _("reviews")
        get_latest_by = "created_at"

    def __str__(self) -> str:
        return str(self.pk)


class Suggestion(Job):
    """A changed text, which becomes a revision only if the writer accepts it."""

    performer = "manuscripts.services.composing.perform_suggestion"

    class Kind(models.TextChoices):
        REWRITE = "rewrite", _("Rewrite")
        DRAFT = "draft", _("Draft from an outline")
        RETRY = "retry", _("Automatic retry")

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="suggestions")
    kind = models.CharField(max_length=10, choices=Kind)
    start = models.PositiveIntegerField(default=0)
    end = models.PositiveIntegerField(default=0)
    request = models.TextField(blank=True)
    """The writer's instruction or outline."""
    source = models.TextField(blank=True)
    tries = models.PositiveSmallIntegerField(default=0)
    violations_left = models.PositiveIntegerField(default=0)
    failure = models.CharField(max_length=10, blank=True)
    """The LLM's outcome, where that is why it failed."""
    is_open = models.BooleanField(default=True)

    class Meta:
        verbose_name, verbose_name_plural = _("suggestion"), _("suggestions")
        constraints = [
            models.UniqueConstraint(
                fields=["revision"], condition=models.Q(kind="retry"), name="one_retry_a_revision"
            )
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"


class Survey(Job):
    """A reading of the whole work, for who appears where and for what the bible lacks."""

    performer = "manuscripts.services.surveying.perform_survey"

    work = models.OneToOneField(Work, models.CASCADE, related_name="+")
    proposals = models.JSONField(default=list)

    class Meta:
        verbose_name, verbose_name_plural = _("reading of a work"), _("readings of works")

    def __str__(self) -> str:
        return f"#{self.pk}"
