"""Daphne, on a port that is claimed before anything slow happens."""

import errno
import os
import socket
from collections.abc import Callable

from django.core.exceptions import ImproperlyConfigured

MAX_FRAME_BYTES = 64 * 1024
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
    """Serve until SIGINT or SIGTERM."""
    # Importing Daphne installs Twisted's reactor, which no other command should pay for.
    from daphne.server import Server
    from twisted.internet import reactor

    from convdash.asgi import application

    def adopt() -> None:
        listener.setblocking(False)
        # Connections inherit it. Without it, a result waits for the client to acknowledge the frame before.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        on_ready()

    server = Server(
        application,
        endpoints=[os.devnull],
        ready_callable=adopt,
        websocket_max_message_size=MAX_FRAME_BYTES,
        websocket_max_frame_size=MAX_FRAME_BYTES,
    )
    # Daphne insists on an endpoint string when it is built, and its "fd:" form knows only IPv4.
    server.endpoints = []
    server.run()
