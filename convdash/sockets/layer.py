import time

from channels.layers import InMemoryChannelLayer


class InProcessLayer(InMemoryChannelLayer):
    """The stock layer looks through every channel and group for each message. Once a second will do."""

    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if (now := time.monotonic()) - self._cleaned_at >= 1:
            self._cleaned_at = now
            super()._clean_expired()  # type: ignore[misc]
