"""Opting a channel in and out, and what its members have been told."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from eavesdrop.bridge import window
from eavesdrop.models import DiscordChannel, Listener
from eavesdrop.services import listening


@transaction.atomic
def configure(
    channel: DiscordChannel,
    *,
    name: str,
    is_on: bool,
    interval_minutes: int,
    sponsor_id: int | None,
    now: datetime,
) -> None:
    """Save a new or changed channel. One that is switched off keeps no messages."""
    is_new = not DiscordChannel.objects.filter(pk=channel.pk).update(language=channel.language)
    if is_new:
        channel.listener = Listener.objects.create()
        channel.save()
    listening.adjust(
        channel.listener_id,
        name=name,
        is_on=is_on,
        interval_minutes=interval_minutes,
        sponsor_id=sponsor_id,
        now=now,
    )
    if not is_on:
        window.erase(channel.messages.all())


def remove(channels: QuerySet[DiscordChannel]) -> None:
    """With their listeners, and so with every message and decision."""
    Listener.objects.filter(discord_channel__in=channels).delete()


def switched_on() -> list[DiscordChannel]:
    return list(DiscordChannel.objects.select_related("listener").filter(listener__is_on=True))


def note(channel: DiscordChannel, *, title: str, trouble: str) -> None:
    DiscordChannel.objects.filter(pk=channel.pk).update(title=title, trouble=trouble)


@transaction.atomic
def record_announcement(channel: DiscordChannel, *, now: datetime) -> None:
    """What was said on other terms is not read on these."""
    DiscordChannel.objects.filter(pk=channel.pk).update(announced_at=now, announced_host=channel.llm_host)
    Listener.objects.filter(pk=channel.listener_id).update(listens_since=now)
    window.erase(channel.messages.all())
