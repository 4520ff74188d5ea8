"""A duel and its two seats. These rows are the record; sockets only carry news of them."""

import uuid
from functools import cached_property

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from convdash.models import in_language
from game.duels.rating import FIRST_RATING, Result, Unrated
from game.duels.topics import Topic
from game.models.runs import RULES_JSON
from game.scoring import Rules
from game.timing import TurnClock

RESULTS = {Result.WON.value: _("Win"), Result.DRAWN.value: _("Draw"), Result.LOST.value: _("Loss")}
UNRATED = {
    Unrated.REPEAT.value: _("you two have had this week's rated duels"),
    Unrated.GUEST.value: _("your opponent was a guest"),
    Unrated.NO_JUDGE.value: _("a reply could not be judged"),
}


class Duel(models.Model):
    class Status(models.TextChoices):
        INVITING = "inviting", _("Waiting for an opponent")
        SEATED = "seated", _("Getting ready")
        PLAYING = "playing", _("In progress")
        PAUSED = "paused", _("Paused by a restart")
        FINISHED = "finished", _("Finished")
        CANCELLED = "cancelled", _("Called off")

    class Ending(models.TextChoices):
        PLAYED = "played", _("Played to the end")
        LEFT = "left", _("A player left")
        AWAY = "away", _("A player lost their connection")
        SILENT = "silent", _("A player missed two turns in a row")
        EXPIRED = "expired", _("It did not start in time")
        OUTAGE = "outage", _("The connection to the server was lost")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    token = models.SlugField(null=True, blank=True, unique=True, editable=False)
    """The secret in an invitation's link."""
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, editable=False, related_name="+")

    # The set-up, copied at the start so that no later edit reaches a duel or its scores.
    subject = models.JSONField(editable=False)
    turn_count = models.PositiveSmallIntegerField(_("turns"))
    time_limit = models.PositiveSmallIntegerField(_("seconds a turn"))
    scoring = models.JSONField(editable=False)
    judge_deadline = models.FloatField(editable=False)

    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.INVITING)
    ending = models.CharField(_("how it ended"), max_length=10, choices=Ending, blank=True)
    seq = models.PositiveIntegerField(default=0, editable=False)
    opened_at = models.DateTimeField(null=True, editable=False)
    """When the clock of the turn that is open began."""
    watched_from = models.DateTimeField(null=True, editable=False)
    """When play began or last resumed. A server that started later has missed some of it."""
    expires_at = models.DateTimeField(null=True, editable=False)
    """The end of the present step: an invitation, a turn, a judge's lease, a pause or the peer rating."""
    due_at = models.DateTimeField(null=True, editable=False)
    """When whoever is watching must step in: then, or sooner if an absent player's time runs out."""

    created_at = models.DateTimeField(_("started"))
    ended_at = models.DateTimeField(_("ended"), null=True)

    class Meta:
        verbose_name = _("duel")
        verbose_name_plural = _("duels")
        indexes = [models.Index(name="duel_due", fields=["due_at"], condition=Q(due_at__isnull=False))]
        constraints = [
            models.CheckConstraint(
                name="duel_has_an_end_or_a_deadline",
                condition=Q(status__in=["finished", "cancelled"], ended_at__isnull=False)
                | Q(ended_at=None, due_at__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return str(self.pk)[:8]

    def get_absolute_url(self) -> str:
        return reverse("game:duel", args=[self.pk])

    @cached_property
    def rules(self) -> Rules:
        return RULES_JSON.validate_python(self.scoring)

    @cached_property
    def topic(self) -> Topic:
        return Topic.model_validate(self.subject)

    @property
    def title(self) -> str:
        return f"{self.topic.icon} {in_language(self.topic.title, self.topic.title_en)}"

    @property
    def clock(self) -> TurnClock | None:
        return TurnClock(self.opened_at, self.time_limit) if self.opened_at else None

    @property
    def takes_peer_ratings(self) -> bool:
        """While it does, neither player may see the other's."""
        return self.ending == self.Ending.PLAYED and self.expires_at is not None


class Seat(models.Model):
    duel = models.ForeignKey(Duel, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats", verbose_name=_("player")
    )
    """Empty once the account is deleted, since the duel is its opponent's record too."""
    position = models.PositiveSmallIntegerField(editable=False)
    """0 speaks first."""
    is_taken = models.BooleanField(default=True, editable=False)
    """True until the duel ends."""
    is_ready = models.BooleanField(default=False, editable=False)
    away_since = models.DateTimeField(null=True, editable=False)

    points = models.PositiveSmallIntegerField(_("score"), default=0)
    result = models.CharField(_("won or lost"), max_length=5, choices=RESULTS, blank=True)
    xp = models.PositiveIntegerField("XP", default=0)
    rating = models.PositiveIntegerField(_("rating before"), default=FIRST_RATING)
    rating_change = models.SmallIntegerField(_("rating change"), null=True)
    unrated = models.CharField(_("why not rated"), max_length=10, choices=UNRATED, blank=True)
    stars_given = models.JSONField(_("rating of the opponent"), default=dict)

    class Meta:
        verbose_name = _("duellist")
        verbose_name_plural = _("duellists")
        constraints = [
            models.UniqueConstraint(
                name="seat_one_duel_at_once", fields=["player"], condition=Q(is_taken=True)
            ),
            models.UniqueConstraint(name="seat_not_against_oneself", fields=["duel", "player"]),
            models.UniqueConstraint(name="seat_filled_once", fields=["duel", "position"]),
            models.CheckConstraint(name="seat_one_of_two", condition=Q(position__lte=1)),
        ]

    def __str__(self) -> str:
        return self.player.get_full_name() if self.player else str(_("Deleted player"))

    @property
    def rating_after(self) -> int:
        return self.rating + (self.rating_change or 0)
