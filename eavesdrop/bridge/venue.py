import asyncio
from dataclasses import dataclass
from typing import Any

import discord
from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from eavesdrop.bridge import text, window
from eavesdrop.listener.talk import Message
from eavesdrop.services.listening import Draft

POSTING_SECONDS = 10
"""Within the listener's lease. The library would wait out a rate limit of any length."""


@dataclass(frozen=True, slots=True)
class ChannelVenue:
    """A Discord channel, as its listener reads it and speaks in it."""

    channel: discord.PartialMessageable
    clock: Clock

    def window(self) -> list[Message]:
        return window.read(self.channel.id)

    async def post(self, draft: Draft) -> int:
        # A reply may quote members, whose words must not turn into a link or a heading.
        words = discord.utils.escape_markdown(draft.text, ignore_links=False)
        message_id = await self.say(discord.utils.escape_mentions(words), reply_to=draft.reply_to)
        await in_database(window.add_reply)(self.channel.id, message_id, draft, now=self.clock.now())
        return message_id

    async def say(self, words: str, *, reply_to: int | None = None, once: str | None = None) -> int:
        """Return the id of the first part. Discord drops a repeat of ``once`` for a few minutes."""
        first, *rest = text.split(words)
        options: dict[str, Any] = {"nonce": once}
        if reply_to:
            message = self.channel.get_partial_message(reply_to)
            options["reference"] = message.to_reference(fail_if_not_exists=False)
        async with asyncio.timeout(POSTING_SECONDS):
            sent = await self.channel.send(first, suppress_embeds=True, **options)
            for part in rest:
                await self.channel.send(part, suppress_embeds=True)
        return sent.id
