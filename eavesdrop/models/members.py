from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from eavesdrop.models.rooms import Room


class Member(models.Model):
    """A player's place in a room. It outlasts leaving, so that coming back lifts no mute or ban."""

    class Status(models.TextChoices):
        JOINED = "joined", _("In the room")
        LEFT = "left", _("Has left")
        BANNED = "banned", _("Banned")

    room = models.ForeignKey(
        Room, models.CASCADE, related_name="members", db_index=False, verbose_name=_("room")
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships", verbose_name=_("player")
    )
    name = models.CharField(_("name in the room"), max_length=30)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.JOINED)
    is_muted = models.BooleanField(_("muted"), default=False)
    joined_at = models.DateTimeField(_("joined"))

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [
            models.UniqueConstraint(fields=["room", "player"], name="one_place_in_a_room"),
            models.UniqueConstraint(fields=["room", "name"], name="one_name_in_a_room"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_owner(self) -> bool:
        return self.player_id == self.room.owner_id


class Presence(models.Model):
    """An open socket. A killed server says no goodbyes, so a row counts only while it is renewed."""

    socket = models.CharField(max_length=200, primary_key=True)
    member = models.ForeignKey(Member, models.CASCADE, related_name="presences")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.socket


class Block(models.Model):
    """One player does not see what another writes, in any room. The other is not told."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="block_once"),
            models.CheckConstraint(condition=~Q(player=F("blocked")), name="block_someone_else"),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"
