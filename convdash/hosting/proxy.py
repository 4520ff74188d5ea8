from collections.abc import Callable
from typing import Any

from django.conf import settings


class RealAddress:
    """Behind our own proxy, take the visitor's address from it, or every throttle would count them as one."""

    def __init__(self, inner: Callable[..., Any]) -> None:
        self.inner = inner

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if settings.BEHIND_PROXY and (address := dict(scope["headers"]).get(b"x-real-ip")):
            scope = {**scope, "client": (address.decode("latin-1"), 0)}
        await self.inner(scope, receive, send)
