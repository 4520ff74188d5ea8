"""The speaking half of a room's socket: each frame becomes one call to a service."""

from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.utils import translation

from convdash.clock import Clock
from convdash.sockets.consumer import error_frame
from eavesdrop.live import frames
from eavesdrop.live.feed import RoomFeed
from eavesdrop.live.frames import FRAMES, Frame, Say
from eavesdrop.live.relay import Relay
from eavesdrop.live.venue import RoomVenue
from eavesdrop.services import members, messages, reading, rooms, talking
from eavesdrop.services.listening import Attendant
from eavesdrop.services.news import News, publish

TYPING_EVERY = timedelta(seconds=2)


class RoomConsumer(RoomFeed):
    frames = FRAMES

    def __init__(self, *, clock: Clock, relay: Relay, attendant: Attendant) -> None:
        super().__init__(clock=clock, relay=relay)
        self.attendant = attendant
        self.typed_at: datetime | None = None

    async def handle(self, frame: Frame, arrived_at: datetime) -> None:
        if isinstance(frame, frames.Typing):
            await self.on_typing(arrived_at)
            return
        async with self.as_member():
            try:
                await self.act(frame, arrived_at)
            except ValidationError as error:
                with translation.override(self.language):
                    refusal = error_frame(str(error.code), error.messages[0])
                await self.send_frame(refusal | ({"key": frame.key} if isinstance(frame, Say) else {}))

    async def act(self, frame: Frame, now: datetime) -> None:
        match frame:
            case Say():
                await self.on_say(frame, now)
            case frames.History():
                page = await self.call(reading.history, before=frame.before)
                await self.send_frames(self.watch.paged({"type": "history"}, page))
            case frames.Delete():
                await publish(await self.call(messages.delete_message, message_id=frame.message))
            case frames.Report():
                await self.call(
                    messages.report_message, message_id=frame.message, reason=frame.reason, now=now
                )
                await self.send_frame({"type": "reported", "message": frame.message})
            case frames.Mark():
                await self.call(messages.mark_message, message_id=frame.message, is_helpful=frame.is_helpful)
                await self.send_frame(frame.model_dump() | {"type": "marked"})
            case frames.Block():
                for news in await self.call(
                    members.set_blocked, member_id=frame.member, is_blocked=frame.is_blocked
                ):
                    await publish(news)
            case frames.Moderate():
                await publish(
                    await self.call(members.moderate, member_id=frame.member, measure=frame.measure)
                )
            case frames.Topic():
                await publish(await self.call(rooms.change_topic))

    async def on_say(self, frame: Say, now: datetime) -> None:
        stored = await self.call(
            talking.say, text=frame.text, key=frame.key, reply_to=frame.reply_to, now=now
        )
        self.typed_at = None
        if stored.is_heard:
            self.attendant.attend(self.listener_id, RoomVenue(self.room_id, self.clock))
        if stored.news:
            await publish(stored.news)
            self.inbox.put_nowait(stored.news.event)  # The sender must hear, even if the layer drops it.
        else:
            await self.send_frame({"type": "repeat", "key": frame.key, "id": stored.id})

    async def on_typing(self, now: datetime) -> None:
        if not self.watch.is_muted and (self.typed_at is None or now - self.typed_at >= TYPING_EVERY):
            self.typed_at = now
            typing = {"type": "typing", "player": self.player_id, "member": self.watch.member_id}
            await publish(News(self.room_id, typing))
