from datetime import timedelta

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from game import labels
from game.models.runs import Run
from game.scoring import Aspects
from game.timing import GRACE, SPEAKING_TIME, TurnClock


class Turn(models.Model):
    class Status(models.TextChoices):
        WRITING = "writing", _("Line being written")
        HELD = "held", _("Line ready")
        OPEN = "open", _("Waiting for the reply")
        JUDGING = "judging", _("Being judged")
        SCORED = "scored", _("Scored")

    run = models.ForeignKey(Run, models.CASCADE, related_name="turns", db_index=False, verbose_name=_("run"))
    number = models.PositiveSmallIntegerField(_("number"))
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.HELD)
    due_at = models.DateTimeField(null=True, editable=False)
    """When whoever is watching must step in: the end of the grace, or of the lease on work still to do."""

    line = models.TextField(_("line"))
    partner = models.CharField(_("line written by"), max_length=10, default="embedded")
    partner_fallback = models.CharField(
        _("why not by the LLM"), max_length=10, choices=labels.FALLBACKS, blank=True
    )
    scene = models.CharField(max_length=50, blank=True, editable=False)
    memory = models.JSONField(editable=False)
    example = models.TextField(_("example reply"), blank=True)
    why_ja = models.TextField(blank=True, editable=False)
    why_en = models.TextField(blank=True, editable=False)

    opened_at = models.DateTimeField(_("started"), null=True)
    was_interrupted = models.BooleanField(_("clock restarted after an outage"), default=False)
    reply = models.TextField(_("reply"), blank=True)
    language = models.CharField(max_length=2, default="ja", editable=False)
    seconds = models.FloatField(_("seconds"), null=True)
    was_pasted = models.BooleanField(_("pasted"), default=False)
    timed_out = models.BooleanField(_("timed out"), default=False)

    is_transcribing = models.BooleanField(default=False, editable=False)
    fault = models.CharField(max_length=20, blank=True, editable=False)
    """Why the last clip was of no use."""
    was_retaken = models.BooleanField(_("clock restarted for another recording"), default=False)
    delivery = models.JSONField(null=True, editable=False)
    """The measures of a spoken reply. Its audio is not kept."""

    speed = models.FloatField(_("Speed"), default=0)
    naturalness = models.PositiveSmallIntegerField(labels.ASPECTS["naturalness"], default=0)
    empathy = models.PositiveSmallIntegerField(labels.ASPECTS["empathy"], default=0)
    topic_expansion = models.PositiveSmallIntegerField(labels.ASPECTS["topic_expansion"], default=0)
    emotion = models.PositiveSmallIntegerField(labels.ASPECTS["emotion"], default=0)
    quality = models.PositiveSmallIntegerField(_("Quality"), default=0)
    total = models.PositiveSmallIntegerField(_("score"), default=0)
    grade = models.CharField(_("grade"), max_length=1, blank=True)
    xp = models.PositiveIntegerField("XP", default=0)
    combo = models.PositiveSmallIntegerField(_("combo"), default=0)
    advice = models.TextField(_("tip"), blank=True)
    comment = models.TextField(_("comment"), blank=True)
    marks = models.JSONField(default=list, editable=False)
    flaw = models.CharField(_("flaw"), max_length=20, blank=True)
    judge = models.CharField(_("judge"), max_length=10, choices=labels.ENGINES, blank=True)
    judge_version = models.CharField(_("judge version"), max_length=200, blank=True)
    fallback = models.CharField(_("fallback"), max_length=10, choices=labels.FALLBACKS, blank=True)
    scored_at = models.DateTimeField(_("scored"), null=True)

    class Meta:
        verbose_name = _("turn")
        verbose_name_plural = _("turns")
        constraints = [
            models.UniqueConstraint(name="turn_numbered_once", fields=["run", "number"]),
            models.CheckConstraint(
                name="turn_scored_has_verdict",
                condition=~Q(status="scored") | (~Q(judge="") & ~Q(seconds=None) & Q(total__lte=100)),
            ),
        ]
        indexes = [models.Index(name="turn_due", fields=["due_at"], condition=Q(due_at__isnull=False))]

    def __str__(self) -> str:
        return f"{str(self.run_id)[:8]} #{self.number}"

    @property
    def aspects(self) -> Aspects:
        return Aspects(self.naturalness, self.empathy, self.topic_expansion, self.emotion)

    @property
    def was_typed_instead(self) -> bool:
        return self.run.is_voice and bool(self.reply) and self.delivery is None

    @property
    def limit(self) -> int:
        return self.run.typing_limit if self.was_typed_instead else self.run.time_limit

    @property
    def clock(self) -> TurnClock:
        assert self.opened_at is not None
        run, grace = self.run, GRACE
        if run.is_voice:
            grace = max(SPEAKING_TIME, timedelta(seconds=run.typing_limit - run.time_limit) + GRACE)
        return TurnClock(self.opened_at, run.time_limit, grace)
