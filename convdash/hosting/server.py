"""Daphne, on a port that is claimed before anything slow happens."""

import asyncio
import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from convdash.hosting.limits import allow_many_sockets

MAX_FRAME_BYTES = 1024 * 1024
"""Daphne holds what we send to this too, and a long run's snapshot has every feedback card."""
EVERY_ADDRESS = ("0.0.0.0", "::")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ImproperlyConfigured(
                f"port {port} is already in use; choose another with --port"
            ) from error
        raise ImproperlyConfigured(f"cannot listen on {host} port {port}: {error}") from error


def names_for(host: str) -> list[str]:
    """The names under which browsers reach a server bound to ``host``, the likeliest first."""
    if host not in EVERY_ADDRESS:
        return [f"[{host}]" if ":" in host else host]
    name = socket.gethostname()
    try:
        addresses = socket.gethostbyname_ex(name)[2]
    except OSError:
        addresses = []
    return [name, f"{name}.local", host, *addresses]


def run(listener: socket.socket, *, on_ready: Callable[[], None]) -> None:
    """Serve until SIGINT or SIGTERM, then drain. A second signal cuts that short."""
    # Importing Daphne installs Twisted's reactor, which no other command should pay for.
    from daphne.server import Server, twisted_loop
    from twisted.internet import reactor

    from convdash.asgi import application
    from convdash.hosting.draining import drain

    allow_many_sockets()
    # What start-up made lives for ever, and looking through it for garbage would stall every socket.
    gc.collect()
    gc.freeze()
    # Young garbage is collected often, which keeps each pause short, and the whole heap seldom.
    gc.set_threshold(2_000, 5, 200)
    # A query lets go of the interpreter many times, and by default waits 5 ms to have it back from a page.
    sys.setswitchinterval(0.001)

    signalled = asyncio.Event()
    tasks: list[asyncio.Task[None]] = []

    def on_signal() -> None:
        if signalled.is_set():
            server.stop()
        signalled.set()

    def is_serving() -> bool:
        handlers = (details.get("application_instance") for details in server.connections.values())
        return any(handler and not handler.done() for handler in handlers)

    async def attend(port: Any) -> None:
        application.start_chores()
        await signalled.wait()
        try:
            port.stopListening()
            listener.close()  # The reactor has a copy, and the system queues connections until both close.
            application.stop_chores()
            await drain(is_serving)
        finally:
            server.stop()

    def adopt() -> None:
        listener.setblocking(False)
        # Connections inherit it. Without it, a result waits for the client to acknowledge the frame before.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        tasks.append(twisted_loop.create_task(attend(port)))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: twisted_loop.call_soon_threadsafe(on_signal))
        on_ready()

    server = Server(
        application,
        endpoints=[os.devnull],
        ready_callable=adopt,
        signal_handlers=False,
        websocket_max_message_size=MAX_FRAME_BYTES,
        websocket_max_frame_size=MAX_FRAME_BYTES,
    )
    # Daphne insists on an endpoint string when it is built, and its "fd:" form knows only IPv4.
    server.endpoints = []
    server.run()
