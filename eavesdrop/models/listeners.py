"""All that a listener remembers. It knows messages by id alone, so it can sit in a room or anywhere else."""

from datetime import timedelta

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from convdash.llm.endpoint import Endpoint, configured_endpoint
from eavesdrop.listener.decisions import Decision, Judge, Reason, State
from eavesdrop.listener.talk import DEFAULT_NAME

LONGEST_INTERVAL_MINUTES = 24 * 60
STATES = {
    State.ACTIVE.value: _("Going well"),
    State.ENDING.value: _("Winding down"),
    State.MISUNDERSTANDING.value: _("Misunderstanding"),
    State.CONFLICT.value: _("Conflict"),
}
JUDGES = {Judge.EMBEDDED.value: _("Embedded engine"), Judge.LLM.value: "LLM"}


def default_interval() -> int:
    return settings.EAVESDROP_INTERVAL_MINUTES


class Listener(models.Model):
    name = models.CharField(_("listener's name"), max_length=20, default=DEFAULT_NAME)
    is_on = models.BooleanField(_("the listener is on"), default=True)
    interval_minutes = models.PositiveIntegerField(
        _("minutes between interventions"),
        default=default_interval,
        validators=[MinValueValidator(0), MaxValueValidator(LONGEST_INTERVAL_MINUTES)],
    )
    sponsor = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("opted in to the LLM by"),
    )
    """Whose daily tokens it spends. Without a sponsor no text leaves the site."""
    listens_since = models.DateTimeField(null=True, editable=False)
    """What was said before the listener or its LLM was switched on is never read."""

    revision = models.PositiveBigIntegerField(default=0, editable=False)
    """Rises with each message from a person. A reply written for an earlier one has been overtaken."""
    judged_revision = models.PositiveBigIntegerField(default=0, editable=False)
    erasures = models.PositiveBigIntegerField(default=0, editable=False)
    """Rises when messages are deleted. A reply written before then may quote one."""
    unread = models.PositiveIntegerField(default=0, editable=False)
    """People's messages since the LLM last read the talk."""
    due_at = models.DateTimeField(null=True, editable=False)
    """When it should next look. It stands until an evaluation is concluded."""
    leased_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = _("listener")
        verbose_name_plural = _("listeners")
        indexes = [models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="listeners_due")]

    def __str__(self) -> str:
        return self.name

    @property
    def interval(self) -> timedelta:
        return timedelta(minutes=self.interval_minutes)

    @property
    def endpoint(self) -> Endpoint | None:
        """The outside model that reads the talk, if one does."""
        is_allowed = self.is_on and self.sponsor_id is not None
        return configured_endpoint(settings.LLM_LISTENER_MODEL) if is_allowed else None


class Evaluation(models.Model):
    """One decision, with its reason and its cost. Those that spoke are the listener's history."""

    listener = models.ForeignKey(
        Listener, models.CASCADE, related_name="evaluations", db_index=False, verbose_name=_("listener")
    )
    at = models.DateTimeField(_("time"))
    first_read = models.BigIntegerField()
    last_read = models.BigIntegerField()
    """With ``first_read``, the ids of the messages at the two ends of its window."""
    state = models.CharField(_("state"), max_length=20, choices=STATES, blank=True)
    reason = models.CharField(_("reason"), max_length=20)
    judge = models.CharField(_("engine"), max_length=10, choices=JUDGES)
    version = models.CharField(_("version"), max_length=200, blank=True)
    calls = models.PositiveSmallIntegerField(_("LLM calls"), default=0)
    tokens = models.PositiveIntegerField(_("tokens"), default=0)
    detail = models.JSONField(default=dict)
    posted_as = models.BigIntegerField(null=True)
    """The id of the listener's own message, if it spoke."""
    reply = models.TextField(_("reply"), blank=True)
    context = models.JSONField(default=list)
    """The messages that an intervention answered, kept for an hour to compare with later talk."""

    class Meta:
        verbose_name = _("listener's decision")
        verbose_name_plural = _("listener's decisions")
        indexes = [
            models.Index(fields=["listener", "last_read"]),
            models.Index(
                fields=["listener", "at"], condition=Q(posted_as__isnull=False), name="times_spoken"
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(posted_as__isnull=False) | Q(reply=""), name="only_posted_replies_are_kept"
            )
        ]

    def __str__(self) -> str:
        return f"{self.reason} #{self.pk}"

    @property
    def decision(self) -> Decision:
        return Decision(
            State(self.state) if self.state else None,
            self.posted_as is not None,
            Reason(self.reason),
            self.reply or None,
            self.judge,
            self.version,
            self.detail,
            calls=self.calls,
            tokens=self.tokens,
        )


class CachedVerdict(models.Model):
    listener = models.ForeignKey(Listener, models.CASCADE, related_name="verdicts", db_index=False)
    key = models.CharField(max_length=64)
    verdict = models.TextField()
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["listener", "key"], name="one_verdict_for_an_input")]

    def __str__(self) -> str:
        return self.key
