from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from eavesdrop.models.members import Member
from eavesdrop.models.rooms import Room

MAX_MESSAGE_LENGTH = 2000
MAX_REPORT_LENGTH = 500


class Message(models.Model):
    """Stored under its room's lock, so that within a room the order of ids is the order of the talk."""

    room = models.ForeignKey(
        Room, models.CASCADE, related_name="messages", db_index=False, verbose_name=_("room")
    )
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="messages", db_index=False)
    """None for the listener."""
    author = models.CharField(_("author"), max_length=30)
    text = models.TextField(_("text"), blank=True)
    at = models.DateTimeField(_("time"), db_index=True)
    reply_to = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    is_deleted = models.BooleanField(_("deleted"), default=False)
    reason = models.CharField(max_length=20, blank=True)
    judge = models.CharField(max_length=10, blank=True)
    """With ``reason``, why the listener wrote it and by which engine, which every member is shown."""
    key = models.CharField(max_length=64, blank=True)
    """What its sender calls it, so that sending it twice stores it once."""

    class Meta:
        verbose_name = _("message")
        verbose_name_plural = _("messages")
        indexes = [models.Index(fields=["room", "id"]), models.Index(fields=["member", "at"])]
        constraints = [
            models.UniqueConstraint(fields=["member", "key"], name="sent_once"),
            models.CheckConstraint(condition=Q(is_deleted=False) | Q(text=""), name="deleted_text_is_gone"),
        ]

    def __str__(self) -> str:
        return f"{self.author} #{self.pk}"

    @property
    def is_listener(self) -> bool:
        return self.member_id is None


class Mark(models.Model):
    """Whether a member found one of the listener's messages helpful."""

    message = models.ForeignKey(Message, models.CASCADE, related_name="marks", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="marks")
    is_helpful = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["message", "member"], name="mark_once")]

    def __str__(self) -> str:
        return f"{self.member_id} on #{self.message_id}"


class Report(models.Model):
    message = models.ForeignKey(
        Message, models.CASCADE, related_name="reports", db_index=False, verbose_name=_("message")
    )
    reporter = models.ForeignKey(Member, models.CASCADE, related_name="reports", verbose_name=_("reporter"))
    reason = models.CharField(_("what is wrong with it"), max_length=MAX_REPORT_LENGTH, blank=True)
    quote = models.TextField(_("text as reported"), blank=True)
    """Kept while the report is open, so that deleting a message does not hide it from staff."""
    made_at = models.DateTimeField(_("time"))
    is_open = models.BooleanField(_("awaiting staff"), default=True)

    class Meta:
        verbose_name = _("report of a message")
        verbose_name_plural = _("reports of messages")
        constraints = [models.UniqueConstraint(fields=["message", "reporter"], name="report_once")]

    def __str__(self) -> str:
        return f"#{self.pk}"
