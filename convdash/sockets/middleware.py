import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from convdash.sockets.consumer import CLOSE_FORBIDDEN, error_frame
from convdash.sockets.tasks import spawn

Application = Callable[..., Any]


class SameOrigin:
    """Refuse a socket opened by a page of any other origin, another port of this host included."""

    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if _is_ours({name: value.decode("latin-1") for name, value in scope["headers"]}):
            await self.inner(scope, receive, send)
            return
        refusal = error_frame("foreign_origin", "Only this site's own pages may open its sockets.")
        await receive()
        # Closing without accepting would hide the reason from the client.
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "text": json.dumps(refusal)})
        await send({"type": "websocket.close", "code": CLOSE_FORBIDDEN})


def _is_ours(headers: dict[bytes, str]) -> bool:
    host = headers.get(b"host", "").lower()
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    # Browsers always name an origin. A client that does not has no one else's cookies to ride on.
    if b"origin" not in headers:
        return True
    try:
        return urlsplit(headers[b"origin"]).netloc.lower() == host
    except ValueError:
        return False


class WithChores:
    """Endless background jobs. Daphne has no lifespan events, so at the latest a connection starts them."""

    def __init__(self, inner: Application, *chores: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.inner = inner
        self.unstarted = list(chores)
        self.started: list[asyncio.Task[None]] = []

    def start_chores(self) -> None:
        while self.unstarted:
            self.started.append(spawn(self.unstarted.pop()()))

    def stop_chores(self) -> None:
        for chore in self.started:
            chore.cancel()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.start_chores()
        await self.inner(scope, receive, send)
