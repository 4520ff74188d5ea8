import time
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer


class InProcessLayer(InMemoryChannelLayer):
    _cleaned_at = 0.0

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """The stock layer starts a task for each member, though sending never waits.

        A message may name the channel that it is an ``echo_for``, which must ignore it and is spared it here.
        """
        self.require_valid_group_name(group)
        self._clean_expired()
        for channel in list(self.groups.get(group, ())):
            if channel != message.get("echo_for"):
                with suppress(ChannelFull):
                    await self.send(channel, message)

    def _clean_expired(self) -> None:
        """The stock layer looks through every channel and group for each message. Once a second will do."""
        if (now := time.monotonic()) - self._cleaned_at >= 1:
            self._cleaned_at = now
            super()._clean_expired()  # type: ignore[misc]
