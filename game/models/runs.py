"""What was played. These rows are the record; sockets only carry news of them."""

import uuid
from datetime import date
from functools import cached_property

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from game import labels
from game.models.boards import DailyChallenge, Season
from game.models.catalog import Character, Mode
from game.models.scenes import SpeakingStyle
from game.ranking import Unranked
from game.scoring import Rules

RULES_JSON = TypeAdapter(Rules)


class Run(models.Model):
    class Status(models.TextChoices):
        PLAYING = "playing", _("In progress")
        FINISHED = "finished", _("Finished")
        ABANDONED = "abandoned", _("Ended early")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="runs",
        db_index=False,
        verbose_name=_("player"),
    )
    mode = models.ForeignKey(Mode, models.PROTECT, related_name="runs", verbose_name=_("mode"))
    character = models.ForeignKey(Character, models.PROTECT, related_name="runs", verbose_name=_("character"))

    # The set-up, copied at the start so that no later edit reaches a run or its scores.
    turn_count = models.PositiveSmallIntegerField(_("turns"))
    time_limit = models.PositiveSmallIntegerField(_("seconds a turn"))
    is_voice = models.BooleanField(_("by voice"), default=False)
    typing_limit = models.PositiveSmallIntegerField(default=0, editable=False)
    """In a voice run, the limit for a reply that is typed instead."""
    flow = models.CharField(_("flow"), max_length=20, choices=labels.FLOWS)
    style = models.ForeignKey(
        SpeakingStyle, models.PROTECT, related_name="+", db_index=False, verbose_name=_("speaking style")
    )
    is_practice = models.BooleanField(_("practice"))
    scoring = models.JSONField(_("scoring rules"))
    judge = models.CharField(_("judge"), max_length=10, choices=labels.ENGINES)
    judge_version = models.CharField(_("judge version"), max_length=200)
    judge_deadline = models.FloatField(_("LLM deadline (seconds)"))
    season = models.ForeignKey(
        Season, models.PROTECT, related_name="+", db_index=False, verbose_name=_("season")
    )
    combo_season = models.ForeignKey(Season, models.PROTECT, related_name="+", db_index=False, editable=False)
    baseline = models.JSONField(default=dict, editable=False)
    """The player's recent averages, which this run's results are shown against."""

    daily = models.ForeignKey(
        DailyChallenge, models.PROTECT, null=True, related_name="runs", verbose_name=_("daily challenge")
    )
    focus = models.CharField(_("drill on"), max_length=20, choices=labels.ASPECTS, blank=True)
    lines = models.JSONField(default=list, editable=False)
    """A drill's lines. Any other run gets each from its partner."""

    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.PLAYING)
    seq = models.PositiveIntegerField(default=0, editable=False)
    """Counts the changes to the run and its turns, so that a socket can tell when it has missed one."""
    combo = models.PositiveSmallIntegerField(default=0, editable=False)
    best_combo = models.PositiveSmallIntegerField(_("best combo"), default=0)
    xp = models.PositiveIntegerField("XP", default=0)

    score = models.PositiveSmallIntegerField(_("score"), null=True)
    grade = models.CharField(_("grade"), max_length=1, blank=True)
    comment = models.TextField(_("comment"), blank=True)
    averages = models.JSONField(default=dict, editable=False)
    board_xp = models.PositiveIntegerField(default=0, editable=False)
    unranked = models.CharField(
        _("why not ranked"),
        max_length=12,
        choices=labels.UNRANKED,
        blank=True,
        default=Unranked.UNFINISHED.value,
    )
    is_struck = models.BooleanField(_("struck by staff"), default=False)

    started_at = models.DateTimeField(_("started"))
    active_at = models.DateTimeField(editable=False)
    ended_at = models.DateTimeField(_("ended"), null=True)

    class Meta:
        verbose_name = _("run")
        verbose_name_plural = _("runs")
        indexes = [
            models.Index(name="run_by_player", fields=["player", "-started_at"]),
            models.Index(name="run_idle", fields=["active_at"], condition=Q(ended_at=None)),
        ]
        constraints = [
            models.CheckConstraint(
                name="run_has_ended_unless_playing",
                condition=Q(status="playing", ended_at=None) | (~Q(status="playing") & ~Q(ended_at=None)),
            ),
            models.CheckConstraint(
                name="run_ranked_is_finished_and_standard",
                condition=~Q(unranked="") | Q(status="finished", is_practice=False),
            ),
            models.UniqueConstraint(
                name="run_one_ranked_try_a_day", fields=["player", "daily"], condition=Q(is_practice=False)
            ),
        ]

    def __str__(self) -> str:
        return str(self.pk)[:8]

    def get_absolute_url(self) -> str:
        return reverse("game:run", args=[self.pk])

    @cached_property
    def rules(self) -> Rules:
        return RULES_JSON.validate_python(self.scoring)

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def is_ranked(self) -> bool:
        return not self.unranked and not self.is_struck

    @property
    def is_scripted(self) -> bool:
        """Its lines are set, so an LLM may judge it but not speak in it."""
        return self.daily_id is not None or bool(self.lines)

    @property
    def seed(self) -> int:
        return self.pk.int % 2**32

    def hides_examples(self, today: date) -> bool:
        return self.daily is not None and self.daily.day >= today
