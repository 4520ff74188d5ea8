"""The messages that a channel's listener needs, and no others."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from eavesdrop.listener.talk import HISTORY, WINDOW, Message
from eavesdrop.models import DiscordChannel, DiscordMessage, DiscordOptOut, Evaluation
from eavesdrop.services import listening

MESSAGE_LIFE = timedelta(days=1)
DECISION_LIFE = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Said:
    id: int
    channel_id: int
    member_id: int
    author: str
    text: str
    reply_to: int | None
    bot_name: str

    def text_in(self, channel: DiscordChannel) -> str:
        """A mention of the bot is a call, whatever name its listener has in this channel."""
        return self.text.replace(f"@{self.bot_name}", f"@{channel.listener.name}")


@transaction.atomic
def take(said: Said, *, now: datetime) -> DiscordChannel | None:
    """Store a member's message, if the listener may read it and has not yet."""
    channel = _lock(said.channel_id)
    if not (channel and channel.is_heard) or DiscordOptOut.objects.filter(pk=said.member_id).exists():
        return None
    fields = {"member_id": said.member_id, "author": said.author, "reply_to": said.reply_to, "at": now}
    _, is_new = channel.messages.get_or_create(pk=said.id, defaults={**fields, "text": said.text_in(channel)})
    if not is_new:
        return None
    listening.hear(channel.listener_id, now=now)
    _trim(channel)
    return channel


@transaction.atomic
def add_reply(channel_id: int, message_id: int, draft: listening.Draft, *, now: datetime) -> None:
    if (channel := _lock(channel_id)) and channel.is_heard:
        channel.messages.create(
            pk=message_id, author=draft.listener.name, text=draft.text, at=now, reply_to=draft.reply_to
        )
        _trim(channel)


def read(channel_id: int) -> list[Message]:
    channel = _find(channel_id)
    latest = channel.messages.order_by("-pk")[:WINDOW] if channel and channel.is_heard else []
    return [
        Message(it.pk, it.at, it.author, it.text, is_listener=it.member_id is None, reply_to=it.reply_to)
        for it in reversed(list(latest))
    ]


@transaction.atomic
def edit(said: Said) -> None:
    """Discord also reports a link's preview as an edit, which changes nothing here."""
    if channel := _lock(said.channel_id):
        text = said.text_in(channel)
        if channel.messages.filter(pk=said.id).exclude(text=text).update(text=text):
            listening.forget(channel.listener_id, [said.id])


@transaction.atomic
def erase(messages: QuerySet[DiscordMessage]) -> list[int]:
    """Return the ids of the listener's own messages that drew on them, which are erased too."""
    echoes: list[int] = []
    for channel_id in sorted(set(messages.values_list("channel", flat=True))):
        if channel := _lock(channel_id):
            ids = list(messages.filter(channel=channel).values_list("pk", flat=True))
            echoes += listening.forget(channel.listener_id, ids)
            channel.messages.filter(pk__in=[*ids, *echoes]).delete()
    return echoes


@transaction.atomic
def set_heard(said: Said, *, is_heard: bool) -> DiscordChannel | None:
    """Opt a member in or out everywhere, if they asked in a channel that has a listener."""
    channel = _find(said.channel_id)
    if channel and is_heard:
        DiscordOptOut.objects.filter(pk=said.member_id).delete()
    elif channel:
        DiscordOptOut.objects.get_or_create(pk=said.member_id)
        erase(DiscordMessage.objects.filter(member_id=said.member_id))
    return channel


def tidy(now: datetime) -> None:
    """A decision's words last as long as the listener needs them. Its reason and cost stay for staff."""
    listening.tidy(now)
    decisions = Evaluation.objects.filter(listener__discord_channel__isnull=False)
    decisions.filter(at__lt=now - DECISION_LIFE).delete()
    decisions.filter(posted_as=None).exclude(detail={}).update(detail={})
    for pk, detail in decisions.filter(at__lt=now - HISTORY).exclude(reply="").values_list("pk", "detail"):
        decisions.filter(pk=pk).update(reply="", detail={"evidence": detail.get("evidence", [])})
    DiscordMessage.objects.filter(at__lt=now - MESSAGE_LIFE).delete()
    for channel in DiscordChannel.objects.all():
        _trim(channel)


def _trim(channel: DiscordChannel) -> None:
    """What a recent reply drew on stays with it, so that a deletion or an opt-out can still find it."""
    older = set(channel.messages.order_by("-pk").values_list("pk", flat=True)[WINDOW:])
    spoken = Evaluation.objects.filter(listener=channel.listener_id, posted_as__isnull=False)
    for context, detail in spoken.exclude(context=[], reply="").values_list("context", "detail"):
        older -= {*(saved["id"] for saved in context), *detail.get("evidence", ())}
    channel.messages.filter(pk__in=older).delete()


def _find(channel_id: int) -> DiscordChannel | None:
    return DiscordChannel.objects.select_related("listener").filter(pk=channel_id).first()


def _lock(channel_id: int) -> DiscordChannel | None:
    return DiscordChannel.objects.select_for_update().select_related("listener").filter(pk=channel_id).first()
