"""Discord's events, translated for the stored listener."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256
from typing import Any

import discord
from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from convdash.japanese.cleaning import clean_line
from eavesdrop.bridge import channels, notices, text, window
from eavesdrop.bridge.venue import ChannelVenue
from eavesdrop.models import DiscordChannel, DiscordMessage
from eavesdrop.services import listening

logger = logging.getLogger(__name__)

ROUND_EVERY = timedelta(seconds=30)
_TALK = (discord.MessageType.default, discord.MessageType.reply)


class Bridge(discord.Client):
    """Each handler's first wait is for the database thread, which keeps events in their order."""

    def __init__(self, clock: Clock, **options: Any) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.clock, self.attendant = clock, listening.Attendant(clock)

    async def serve(self, token: str) -> None:
        async with self:
            await self.login(token)
            rounds = asyncio.create_task(self._make_rounds())
            try:
                await self.connect()
            except AttributeError as error:
                if self.ws:
                    raise
                # The library tries to resume a gateway connection that it never had.
                raise ConnectionError("the gateway does not answer") from error
            finally:
                rounds.cancel()

    async def on_ready(self) -> None:
        logger.info("Connected to Discord as %s", self.user)

    async def on_message(self, message: discord.Message) -> None:
        if (said := _said(message)) is None or not said.text:
            return
        if (is_heard := notices.wish_to_be_heard(said.text)) is not None:
            await self._obey(said, is_heard=is_heard)
        elif channel := await in_database(window.take)(said, now=self.clock.now()):
            self.attendant.attend(channel.listener_id, self._venue(channel.pk))

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if said := _said(event.message):
            await in_database(window.edit)(said)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._follow_deletion(event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._follow_deletion(event.channel_id, event.message_ids)

    async def make_round(self) -> None:
        """See to what no event brings: staff's changes, the age of messages, and work left by a restart."""
        now = self.clock.now()
        await in_database(window.tidy)(now)
        for channel in await in_database(channels.switched_on)():
            await self._visit(channel)
            if channel.listener.due_at:
                self.attendant.attend(
                    channel.listener_id, self._venue(channel.pk), at=channel.listener.due_at
                )

    async def _make_rounds(self) -> None:
        while True:
            await self.wait_until_ready()
            try:
                await self.make_round()
            except Exception:
                logger.exception("The round of Discord channels failed")
            await self.clock.sleep_until(self.clock.now() + ROUND_EVERY)

    async def _visit(self, channel: DiscordChannel) -> None:
        found, title, trouble = self.get_channel(channel.pk), channel.title, ""
        if isinstance(found, discord.TextChannel | discord.Thread | discord.VoiceChannel):
            title = clean_line(f"{found.guild.name} #{found.name}")
            if not channel.is_heard:
                trouble = await self._announce(channel)
        else:
            trouble = DiscordChannel.Trouble.UNSEEN
        if (title, trouble) != (channel.title, channel.trouble):
            await in_database(channels.note)(channel, title=title, trouble=trouble)
            if trouble:
                logger.warning("Not listening in channel %s (%s); admin says what to do", channel.pk, trouble)

    async def _announce(self, channel: DiscordChannel) -> str:
        """Return the trouble that stopped it, if any."""
        name = discord.utils.escape_markdown(channel.listener.name)
        words = notices.announcement(channel.language, name=name, llm_host=channel.llm_host)
        once = sha256(f"{channel.pk} {channel.listener_id} {channel.llm_host}".encode()).hexdigest()[:25]
        try:
            await self._venue(channel.pk).say(words, once=once)
        except discord.Forbidden:
            return DiscordChannel.Trouble.FORBIDDEN
        except discord.NotFound:
            return DiscordChannel.Trouble.UNSEEN
        except (discord.HTTPException, TimeoutError) as error:
            logger.warning("The announcement in channel %s will be tried again: %r", channel.pk, error)
            return channel.trouble
        await in_database(channels.record_announcement)(channel, now=self.clock.now())
        logger.info("Announced the listener in channel %s", channel.pk)
        return ""

    async def _obey(self, said: window.Said, *, is_heard: bool) -> None:
        if channel := await in_database(window.set_heard)(said, is_heard=is_heard):
            words = notices.confirmation(channel.language, is_heard=is_heard)
            await self._venue(channel.pk).say(words, reply_to=said.id, once=str(said.id))

    async def _follow_deletion(self, channel_id: int, message_ids: Collection[int]) -> None:
        """A reply of the listener's that may quote a deleted message goes with it."""
        for echo in await in_database(window.erase)(DiscordMessage.objects.filter(pk__in=message_ids)):
            with suppress(discord.NotFound):
                await self.get_partial_messageable(channel_id).get_partial_message(echo).delete()

    def _venue(self, channel_id: int) -> ChannelVenue:
        return ChannelVenue(self.get_partial_messageable(channel_id), self.clock)


def _said(message: discord.Message) -> window.Said | None:
    """None for anything but a person's talk on a server."""
    if message.author.bot or message.webhook_id or message.type not in _TALK or message.guild is None:
        return None
    return window.Said(
        id=message.id,
        channel_id=message.channel.id,
        member_id=message.author.id,
        author=clean_line(message.author.display_name) or message.author.name,
        text=text.heard(message.clean_content),
        reply_to=message.reference.message_id if message.reference else None,
        bot_name=message.guild.me.display_name,
    )
