"""A consumer that takes validated JSON frames, stamped with their arrival, and survives any other kind."""

import json
import logging
from contextlib import suppress
from datetime import datetime
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from pydantic import TypeAdapter, ValidationError

from convdash.clock import Clock
from convdash.sockets.allowance import Allowance
from convdash.sockets.logins import Login
from convdash.validation import describe

logger = logging.getLogger(__name__)

FrameT = TypeVar("FrameT")

CLOSE_LOGGED_OUT = 4401
CLOSE_FORBIDDEN = 4403
CLOSE_NOT_FOUND = 4404
CLOSE_FLOOD = 4429
CLOSE_RECONNECT = 4503

FLOOD_FRAMES = 60
LONGEST_FRAME = 64 * 1024

OPEN_SOCKETS: "WeakSet[FrameConsumer[Any]]" = WeakSet()
"""Those of this process."""


def error_frame(code: str, message: str) -> dict[str, str]:
    return {"type": "error", "code": code, "message": message}


class FrameConsumer(AsyncWebsocketConsumer, Generic[FrameT]):
    frames: TypeAdapter[FrameT]

    def __init__(self, *, clock: Clock) -> None:
        super().__init__()
        self.clock = clock
        self.allowance = Allowance(burst=40, per_second=15)
        self.closed = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            # A consumer that has crashed is told of no disconnect, and its timers would go on playing.
            self.closed = True
            OPEN_SOCKETS.discard(self)

    @property
    def owes_answer(self) -> bool:
        """Whether a server that is stopping should keep this socket a little longer."""
        return False

    async def handle(self, frame: FrameT, arrived_at: datetime) -> None:
        """Act on a frame. Spawn anything slow: the next frame is not stamped until this returns."""
        raise NotImplementedError

    @property
    def login(self) -> Login | None:
        scope: Any = self.scope
        player = scope["user"]
        return Login(player.pk, scope["session"].session_key, player.password) if player.pk else None

    async def websocket_connect(self, message: Any) -> None:
        await super().websocket_connect(message)
        OPEN_SOCKETS.add(self)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first wait for the one thread that all sockets share, to tidy its database
        # connections. database_sync_to_async does that anyway, and the wait would be the player's time.
        await getattr(self, get_handler_name(message))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        arrived_at = self.clock.now()
        if self.closed:
            return
        if excess := self.allowance.spend(arrived_at):
            close = CLOSE_FLOOD if excess > FLOOD_FRAMES else None
            await self.refuse("too_fast", "Too many frames; this one was dropped.", close=close)
        elif text_data is None:
            await self.refuse("malformed", "Frames are JSON text, not binary.")
        elif len(text_data) > LONGEST_FRAME:
            await self.refuse("malformed", "A frame can have 64 KiB at most.", close=CLOSE_FLOOD)
        else:
            try:
                frame = self.frames.validate_json(text_data)
            except ValidationError as error:
                await self.refuse("malformed", describe(error))
            else:
                await self.handle(frame, arrived_at)

    @database_sync_to_async
    def is_logged_in(self) -> bool:
        """A revoked socket is closed within seconds. Ask this before what must not happen even in those."""
        return bool((login := self.login) and login.is_live(self.clock.now()))

    async def send_frame(self, frame: dict[str, Any]) -> None:
        if not self.closed:
            # Daphne raises it between a client's goodbye and telling us of that.
            with suppress(Disconnected):
                await self.send(json.dumps(frame, ensure_ascii=False))

    async def refuse(self, code: str, message: str, *, close: int | None = None) -> None:
        await self.send_frame(error_frame(code, message))
        if close:
            self.closed = True
            await self.close(close)

    async def hang_up(self) -> None:
        """The client connects again, takes a snapshot and repeats whatever that does not show."""
        if not self.closed:
            self.closed = True
            with suppress(Disconnected):
                await self.close(CLOSE_RECONNECT)

    async def give_up(self, error: Exception) -> None:
        """The database has failed this socket's work."""
        logger.error("A socket's work could not be stored", exc_info=error)
        self.clock.note_failure()
        await self.hang_up()

    async def websocket_disconnect(self, message: Any) -> None:
        self.closed = True
        OPEN_SOCKETS.discard(self)
        await super().websocket_disconnect(message)
