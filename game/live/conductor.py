"""Takes a turn from one stored step to the next, calling the engines in between."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial

from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from convdash.llm.calls import LlmUnavailableError, Outcome
from convdash.llm.gateway import Gateway
from convdash.sidecar import SIDECAR
from game.judges.panel import Ruling
from game.judges.verdict import Engine, Exchange, Language
from game.models import Turn
from game.partner.embedded import Speech, comment_on_turn
from game.partner.llm import write_line
from game.responding import Response, respond
from game.services import turns
from game.services.growth import DrillLine
from game.services.runs import Change
from game.services.settling import speed_of
from game.services.speaking import end_reading
from game.services.stage import Stage

FACTS_TOLD = 12
TIME_TO_JUDGE = timedelta(seconds=4)
"""With less than this left before its turn closes, a reply is stored first and judged afterwards."""


@dataclass(slots=True)
class Conductor:
    stage: Stage
    clock: Clock
    publish: Callable[[Change], Awaitable[None]]
    on_writing: Callable[[int, str], None] = lambda number, text: None
    """Hears an LLM's line for a turn as it grows."""
    _held: Turn | None = None
    _opened: tuple[Turn, Exchange] | None = None
    _replying: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def open(self, number: int, language: Language, *, aloud: bool = False) -> bool:
        known, self._held = self._held, None
        # Timed inside the database thread, so that the wait for that thread is not the player's.
        change = await in_database(
            lambda: turns.open_turn(
                self.stage.run_id, number, language=language, now=self.clock.now(), aloud=aloud, known=known
            )
        )()
        if change and change.exchange and not self.stage.panel.gateway:
            self._opened = change.turns[0], change.exchange
        return await self._follow(change)

    async def end_reading(self, number: int, ended_at: datetime) -> None:
        await self._follow(await in_database(end_reading)(self.stage.run_id, number, now=ended_at))

    async def take_reply(self, number: int, reply: turns.Reply) -> bool:
        async with self._replying:
            change = await self._store_reply(number, reply)
        return await self._follow(change)

    async def _store_reply(self, number: int, reply: turns.Reply) -> Change | None:
        """With the turn in hand and no LLM to wait for, the reply and its score are one transaction."""
        if self._opened:
            (turn, exchange), self._opened = self._opened, None
            if turn.number == number and reply.arrived_at + TIME_TO_JUDGE <= turn.clock.closes_at:
                response = await self._respond(turn, replace(exchange, reply=reply.text))
                rule = partial(self._with_comment, Ruling(response.verdict))
                change = await in_database(turns.score_at_once)(turn, reply, rule, response.speech)
                self._held = change.turns[-1] if change else None
                return change
        return await in_database(turns.accept_reply)(self.stage.run_id, number, reply)

    async def take_over(self, number: int) -> bool:
        async with self._replying:  # A reply that has arrived is never overtaken by its deadline.
            # Asked inside the database thread, so that an outage while this waited for it counts.
            change = await in_database(
                lambda: turns.take_over(
                    self.stage.run_id, number, now=self.clock.now(), watching_since=self.clock.watching_since
                )
            )()
        return await self._follow(change)

    async def _follow(self, change: Change | None) -> bool:
        """Announce a step, if it happened, and do the work that it left in our hands."""
        if change is None:
            return False
        await self.publish(change)
        if change.exchange and change.turns[0].status == Turn.Status.JUDGING:
            await self._judge(change.turns[0], change.exchange)
        return True

    async def _judge(self, turn: Turn, exchange: Exchange) -> None:
        panel, run_id = self.stage.panel, self.stage.run_id
        response, speed = await self._respond(turn, exchange), float(speed_of(turn))
        standby, speech = response.verdict, response.speech
        writing = None
        if speech and panel.gateway and not turn.run.is_scripted:
            writing = asyncio.create_task(self._write(panel.gateway, turn, exchange, speech))
        ruling = self._with_comment(await panel.rule(exchange, speed=speed, standby=standby), turn)
        scored = await in_database(turns.record_ruling)(
            run_id, turn.number, ruling, next_speech=speech, rewriting=bool(writing), now=self.clock.now()
        )
        if scored:
            await self.publish(scored)
        if writing:
            written = await writing
            held = await in_database(turns.finish_line)(
                run_id, turn.number + 1, written, now=self.clock.now()
            )
            if held:
                await self.publish(held)

    async def _respond(self, turn: Turn, exchange: Exchange) -> Response:
        run, is_last = turn.run, turn.number == turn.run.turn_count
        script = None if is_last or run.lines else self.stage.script
        response = await SIDECAR.run(respond, exchange, script, turn.memory)
        if run.lines and not is_last:
            return replace(response, speech=DrillLine(**run.lines[turn.number]).as_speech())
        return response

    async def _write(self, gateway: Gateway, turn: Turn, exchange: Exchange, idea: Speech) -> str | Outcome:
        script, panel, number = self.stage.script.value, self.stage.panel, turn.number + 1
        try:
            return await write_line(
                gateway,
                exchange,
                persona=self.stage.persona,
                facts=list(script.profile.values())[:FACTS_TOLD],
                flow=script.flow,
                idea=idea.text,
                is_last=number == turn.run.turn_count,
                on_text=lambda text: self.on_writing(number, text),
                deadline=panel.deadline,
                ledger=panel.ledger,
            )
        except LlmUnavailableError as error:
            return error.outcome

    def _with_comment(self, ruling: Ruling, turn: Turn) -> Ruling:
        verdict = ruling.verdict
        if verdict.comment or verdict.engine is Engine.NONE:
            return ruling
        seed, speed = turn.run.seed + turn.number, float(speed_of(turn))
        comment = comment_on_turn(self.stage.script.value.phrasebook, verdict=verdict, speed=speed, seed=seed)
        return replace(ruling, verdict=replace(verdict, comment=comment))
