"""Letting new games in a few at a time, or turning them away, before Django sees them.

Through Django, a crowd that came at once would take a thread each, and starve the games in progress.
"""

import asyncio
from collections.abc import Callable
from functools import cache
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.template.loader import render_to_string
from django.utils import translation

from convdash.middleware import POLICY
from convdash.monitoring import capacity

AT_ONCE = 3
GAP_SECONDS = 0.08
"""Between two starts on a crowded site. Each costs as much as three replies."""
LONGEST_QUEUE = 60


class Doorman:
    def __init__(self, inner: Callable[..., Any], *, path: str) -> None:
        self.inner, self.path = inner, path
        self.door = asyncio.Semaphore(AT_ONCE)
        self.turnstile, self.queueing = asyncio.Lock(), 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (scope["method"], scope["path"]) != ("POST", self.path):
            await self.inner(scope, receive, send)
            return
        if not capacity.GAUGE.is_crowded or await self._queue():
            async with self.door:
                if not capacity.GAUGE.is_full:
                    await self.inner(scope, receive, send)
                    return
        while (await receive()).get("more_body"):
            pass
        for message in _refusal(translation.get_language_from_request(ASGIRequest(scope, BytesIO()))):
            await send(message.copy())

    async def _queue(self) -> bool:
        """Wait behind the others who came just now. False where that would be in vain."""
        if capacity.GAUGE.is_full or self.queueing >= LONGEST_QUEUE:
            return False
        self.queueing += 1
        try:
            async with self.turnstile:
                await asyncio.sleep(GAP_SECONDS)
        finally:
            self.queueing -= 1
        return True


@cache
def _refusal(language: str) -> list[dict[str, Any]]:
    with translation.override(language):
        error = capacity.too_busy()
        context = {"reason": str(error), "LANGUAGE_CODE": language, "csrf_token": "NOTPROVIDED"}
        page = render_to_string("try_later.html", context).encode()
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Length": len(page),
        "Content-Security-Policy": POLICY,
        "Retry-After": error.seconds,
    }
    encoded = [(name.encode(), str(value).encode()) for name, value in headers.items()]
    return [
        {"type": "http.response.start", "status": int(error.status), "headers": encoded},
        {"type": "http.response.body", "body": page},
    ]
