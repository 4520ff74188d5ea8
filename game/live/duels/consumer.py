"""The socket of a duel: subscribe, then send a snapshot now and after every change."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import parse_qs
from uuid import UUID

from channels.db import database_sync_to_async as in_database
from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import OperationalError
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from convdash.sockets.consumer import CLOSE_LOGGED_OUT, CLOSE_NOT_FOUND, FrameConsumer
from convdash.sockets.tasks import spawn
from game.judges.verdict import Language, as_language
from game.live.duels import judging
from game.live.duels.describing import describe_match
from game.live.duels.frames import FRAMES, Frame, Lifeline, Ready, Typing
from game.live.frames import Answer, Shown
from game.replies import clean_reply
from game.services.duels import presence
from game.services.duels.lines import accept_line, call_lifeline
from game.services.duels.matches import duels_of, group_of, snapshot
from game.services.turns import Reply

REFUSALS = {
    "not_found": _("This duel is not yours, or you have been logged out."),
    "logged_out": _("This duel is not yours, or you have been logged out."),
    "not_open": _("It is not your turn."),
    "no_lifeline": _("You can call one lifeline a duel, in your own turn."),
}


class DuelConsumer(FrameConsumer[Frame]):
    frames = FRAMES

    duel_id: UUID
    player_id: int
    language: Language
    seq = -1
    timer: asyncio.Task[None] | None = None
    lag = timedelta()
    opened_at: datetime | None = None
    line_sent_at: datetime | None = None

    async def connect(self) -> None:
        scope: Any = self.scope
        self.duel_id, self.player_id = scope["url_route"]["kwargs"]["duel_id"], scope["user"].pk
        self.language = as_language(parse_qs(scope["query_string"].decode("latin-1")).get("lang", [""])[0])
        await self.accept()
        if not await in_database(duels_of(self.player_id).filter(pk=self.duel_id).exists)():
            await self.decline("not_found", close=CLOSE_NOT_FOUND)
            return
        self.groups = [group_of(self.duel_id)]
        await self.channel_layer.group_add(group_of(self.duel_id), self.channel_name)
        await self.attempt(self.check_in)

    async def disconnect(self, code: int) -> None:
        if self.timer:
            self.timer.cancel()
        if self.groups:
            step_away = in_database(presence.step_away)
            await self.attempt(lambda: step_away(self.duel_id, self.player_id, now=self.clock.now()))

    async def handle(self, frame: Frame, arrived_at: datetime) -> None:
        match frame:
            case Ready():
                spawn(self.attempt(lambda: self.check_in(ready=True)))
            case Lifeline():
                spawn(self.attempt(self.ask_for_lifeline))
            case Typing():
                typing = {"type": "duel.typing", "player_id": self.player_id}
                await self.channel_layer.group_send(group_of(self.duel_id), typing)
            case Shown() if self.line_sent_at:
                self.lag, self.line_sent_at = arrived_at - self.line_sent_at, None
            case Answer():
                spawn(self.attempt(lambda: self.take_reply(frame, arrived_at)))

    async def duel_changed(self, message: dict[str, Any]) -> None:
        if message["seq"] > self.seq:
            spawn(self.attempt())

    async def duel_typing(self, message: dict[str, Any]) -> None:
        if message["player_id"] != self.player_id:
            await self.send_frame({"type": "typing"})

    async def attempt(self, step: Callable[[], Awaitable[None]] | None = None) -> None:
        """Take a step and show where it leaves the duel, not relying on the layer, which may drop news."""
        try:
            if step:
                await step()
            await self.show()
        except ObjectDoesNotExist:
            await self.decline("not_found", close=CLOSE_NOT_FOUND)
        except OperationalError as error:
            await self.give_up(error)

    async def check_in(self, *, ready: bool = False) -> None:
        def unless_closed() -> None:
            # Asked in the database thread, or this could overtake our own leaving and undo it.
            if not self.closed:
                now, since = self.clock.now(), self.clock.watching_since
                presence.check_in(self.duel_id, self.player_id, now=now, watching_since=since, ready=ready)

        await in_database(unless_closed)()

    async def ask_for_lifeline(self) -> None:
        if not await in_database(call_lifeline)(self.duel_id, self.player_id):
            await self.decline("no_lifeline")

    async def take_reply(self, frame: Answer, arrived_at: datetime) -> None:
        try:
            with translation.override(self.language):
                text = clean_reply(frame.text, at_deadline=frame.at_deadline)
        except ValidationError as error:
            await self.refuse(str(error.code), error.messages[0])
            return
        reply = Reply(
            text=text, arrived_at=arrived_at, lag=self.lag, at_deadline=frame.at_deadline, pasted=frame.pasted
        )
        accept = in_database(accept_line)
        if not await self.is_logged_in():
            await self.decline("logged_out", close=CLOSE_LOGGED_OUT)
        elif docket := await accept(self.duel_id, self.player_id, frame.turn, reply, self.language):
            await judging.judge(docket, self.clock)
        else:
            await self.decline("not_open")

    async def show(self) -> None:
        if self.closed:
            return
        match = await in_database(snapshot)(self.duel_id)
        duel, seat, now = match.duel, match.seat_of(self.player_id), self.clock.now()
        if self.closed or duel.seq <= self.seq:
            return
        if duel.opened_at != self.opened_at:
            # A turn that opens while we watch is sent as its clock starts, so our own delay is lag too.
            self.opened_at, self.line_sent_at = duel.opened_at, duel.opened_at if self.seq >= 0 else now
        self.seq = duel.seq
        self.set_timer(duel.due_at)
        with translation.override(self.language):
            described = describe_match(match, seat, now=now)
        await self.send_frame({"type": "snapshot", **described})
        if seat.away_since:  # Another tab has closed, or the duel has been paused.
            spawn(self.attempt(self.check_in))

    def set_timer(self, due_at: datetime | None) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = spawn(self.wait_for(due_at)) if due_at else None

    async def wait_for(self, due_at: datetime) -> None:
        await self.clock.sleep_until(due_at)
        self.timer = None  # From here on the work must not be cancelled by the news that it makes.
        await self.attempt(self.step_in)

    async def step_in(self) -> None:
        await self.check_in()
        await judging.step_in(self.duel_id, self.clock)

    async def decline(self, code: str, *, close: int | None = None) -> None:
        with translation.override(self.language):
            message = str(REFUSALS[code])
        await self.refuse(code, message, close=close)
