"""The socket of a run: subscribe, send a snapshot, then pass on numbered updates."""

import asyncio
from collections.abc import Coroutine
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import parse_qs
from uuid import UUID

from channels.db import database_sync_to_async as in_database
from django.core.exceptions import ValidationError
from django.db import OperationalError
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from convdash.monitoring.capacity import GAUGE
from convdash.monitoring.timings import observe
from convdash.sidecar import SIDECAR
from convdash.sockets.consumer import CLOSE_NOT_FOUND, FrameConsumer
from convdash.sockets.tasks import spawn
from game.judges.panel import live_hint
from game.judges.verdict import as_language
from game.live.conductor import Conductor
from game.live.events import Event, broadcast, describe_change, group_of
from game.live.frames import FRAMES, Answer, Draft, Frame, Heard, Next, Shown
from game.live.watch import Watch
from game.models import Run, Turn
from game.replies import clean_reply
from game.services.monitoring import TURN_LATENCY
from game.services.runs import Change, own_run, snapshot
from game.services.stage import Stage, stage_of
from game.services.turns import Reply, undo_outage

REFUSALS = {
    "not_found": _("This run is not yours, or you have been logged out."),
    "not_open": _("That turn is not waiting for a reply."),
    "not_held": _("That turn is not waiting to start."),
}


class RunConsumer(FrameConsumer[Frame]):
    frames = FRAMES

    watch: Watch
    conductor: Conductor
    timer: asyncio.Task[None] | None = None
    lag = timedelta()
    line_sent_at: datetime | None = None
    answered_at: datetime | None = None
    awaited: int | None = None
    """The turn that the player asked for before its line was ready."""
    aloud = False
    draft: Draft | None = None

    @property
    def owes_answer(self) -> bool:
        return self.answered_at is not None

    async def connect(self) -> None:
        scope: Any = self.scope
        run_id = scope["url_route"]["kwargs"]["run_id"]
        language = parse_qs(scope["query_string"].decode("latin-1")).get("lang", [""])[0]
        self.watch = Watch(run_id, as_language(language))
        await self.accept()
        try:
            stage = await in_database(self.enter)(run_id, scope["user"].pk)
        except Run.DoesNotExist:
            await self.decline("not_found", close=CLOSE_NOT_FOUND)
            return
        self.conductor = Conductor(stage, self.clock, self.publish, self.on_writing)
        self.groups = [group_of(run_id)]
        await self.channel_layer.group_add(group_of(run_id), self.channel_name)
        await self.resync()

    def enter(self, run_id: UUID, player_id: int | None) -> Stage:
        stage = stage_of(own_run(run_id, player_id))
        undo_outage(run_id, now=self.clock.now(), watching_since=self.clock.watching_since)
        return stage

    async def disconnect(self, code: int) -> None:
        if self.timer:
            self.timer.cancel()

    async def handle(self, frame: Frame, arrived_at: datetime) -> None:
        match frame:
            case Next():
                self.aloud = frame.aloud
                await self.on_next(frame.turn)
            case Heard():
                self.start(self.conductor.end_reading(frame.turn, arrived_at))
            case Shown() if self.line_sent_at:
                self.lag, self.line_sent_at = arrived_at - self.line_sent_at, None
            case Draft():
                self.on_draft(frame)
            case Answer():
                await self.on_answer(frame, arrived_at)

    async def on_next(self, number: int) -> None:
        status = self.watch.status_of(number)
        if status == Turn.Status.WRITING or (
            status is None and self.watch.status_of(number - 1) == Turn.Status.SCORED
        ):
            self.awaited = number
        else:
            self.start(self.open(number))

    async def open(self, number: int) -> None:
        if not await self.conductor.open(number, self.watch.language, aloud=self.aloud):
            await self.decline("not_held")

    def on_writing(self, number: int, text: str) -> None:
        if number == self.awaited:
            spawn(self.send_frame({"type": "writing", "turn": number, "text": text}))

    def on_draft(self, frame: Draft) -> None:
        if GAUGE.is_strained:
            return
        if self.draft is None:
            spawn(self.coach())
        self.draft = frame

    async def coach(self) -> None:
        """Verdicts go first, and of the drafts that come in the meantime only the latest is read."""
        async with SIDECAR.spare_time():
            draft, self.draft = self.draft, None
            if draft is None or not self.is_open(draft.turn):
                return
            exchange = self.watch.exchange(draft.turn, clean_reply(draft.text, at_deadline=True))
            hint = await SIDECAR.run(live_hint, exchange)
        if self.is_open(draft.turn):
            await self.send_frame({"type": "hint", "turn": draft.turn, "text": hint})

    def is_open(self, number: int) -> bool:
        return not self.closed and self.watch.status_of(number) == Turn.Status.OPEN

    async def on_answer(self, frame: Answer, arrived_at: datetime) -> None:
        try:
            with translation.override(self.watch.language):
                text = clean_reply(frame.text, at_deadline=frame.at_deadline)
        except ValidationError as error:
            await self.refuse(str(error.code), error.messages[0])
            return
        reply = Reply(
            text=text, arrived_at=arrived_at, lag=self.lag, at_deadline=frame.at_deadline, pasted=frame.pasted
        )
        self.start(self.take_reply(frame.turn, reply))

    async def take_reply(self, number: int, reply: Reply) -> None:
        self.answered_at = reply.arrived_at
        if not await self.conductor.take_reply(number, reply):
            self.answered_at = None
            await self.decline("not_open")

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def unless_deleted() -> None:
            try:
                await work
            except Run.DoesNotExist:
                await self.decline("not_found", close=CLOSE_NOT_FOUND)
            except OperationalError as error:
                await self.give_up(error)

        task = spawn(unless_deleted())
        task.add_done_callback(
            lambda _: work.close()
        )  # A task cancelled before its first step never awaits it.
        return task

    async def decline(self, code: str, *, close: int | None = None) -> None:
        with translation.override(self.watch.language):
            message = str(REFUSALS[code])
        await self.refuse(code, message, close=close)

    async def publish(self, change: Change) -> None:
        """Our own client hears at once; other tabs hear through the layer, which may drop news."""
        event = describe_change(change)
        await self.run_changed({"event": event})
        await broadcast(self.watch.run_id, event, echo_for=self.channel_name)

    async def run_changed(self, message: Event) -> None:
        missed = message["event"]["seq"] - self.watch.seq - 1
        if self.closed or missed < 0:
            return
        await (self.resync() if missed else self.show("update", message["event"]))

    async def resync(self) -> None:
        event = describe_change(await in_database(snapshot)(self.watch.run_id))
        if event["seq"] >= self.watch.seq:
            await self.show("snapshot", event)

    async def show(self, kind: str, event: Event) -> None:
        self.watch.absorb(event)
        latest = event["turns"][-1] if event["turns"] else {}
        self.set_timer(latest)
        now = self.clock.now()
        if latest.get("status") == Turn.Status.OPEN:
            # An update leaves as its clock starts, so any delay in our own sending counts as lag too.
            self.line_sent_at = datetime.fromtimestamp(latest["opened_at"], UTC) if kind == "update" else now
        await self.send_frame(self.watch.frame(kind, event, now))
        if self.answered_at and any(turn["status"] == Turn.Status.SCORED for turn in event["turns"]):
            observe(TURN_LATENCY, self.clock.now() - self.answered_at)
            self.answered_at = None
        if self.awaited and self.watch.status_of(self.awaited) == Turn.Status.HELD:
            self.start(self.open(self.awaited))
            self.awaited = None

    def set_timer(self, turn: Event) -> None:
        if self.timer:
            self.timer.cancel()
        if "due_at" in turn and not self.closed:
            self.timer = self.start(self.step_in(turn["number"], datetime.fromtimestamp(turn["due_at"], UTC)))

    async def step_in(self, number: int, due_at: datetime) -> None:
        await self.clock.sleep_until(due_at)
        self.timer = None  # From here on the work must not be cancelled by the news that it makes.
        if not await self.conductor.take_over(number):
            await self.resync()
