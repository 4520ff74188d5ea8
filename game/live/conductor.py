"""Takes a turn from one stored step to the next, calling the engines in between."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime

from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from convdash.llm.calls import LlmUnavailableError, Outcome
from convdash.llm.gateway import Gateway
from game.judges.panel import Ruling, standby_verdict
from game.judges.verdict import Engine, Exchange, Flaw, Language, Verdict, as_language
from game.models import Turn
from game.partner.embedded import Memory, Speech, comment_on_turn, continue_talk
from game.partner.llm import write_line
from game.services import turns
from game.services.growth import DrillLine
from game.services.runs import Change
from game.services.speaking import end_reading
from game.services.stage import Stage

logger = logging.getLogger(__name__)

FACTS_TOLD = 12


@dataclass(frozen=True, slots=True)
class Conductor:
    stage: Stage
    clock: Clock
    publish: Callable[[Change], Awaitable[None]]
    on_writing: Callable[[int, str], None] = lambda number, text: None
    """Hears an LLM's line for a turn as it grows."""

    async def open(self, number: int, language: Language, *, aloud: bool = False) -> bool:
        # Timed inside the database thread, so that the wait for that thread is not the player's.
        change = await in_database(
            lambda: turns.open_turn(
                self.stage.run_id, number, language=language, now=self.clock.now(), aloud=aloud
            )
        )()
        return await self._follow(change)

    async def end_reading(self, number: int, ended_at: datetime) -> None:
        await self._follow(await in_database(end_reading)(self.stage.run_id, number, now=ended_at))

    async def take_reply(self, number: int, reply: turns.Reply) -> bool:
        if self.stage.panel.gateway:
            change = await in_database(turns.accept_reply)(self.stage.run_id, number, reply)
        else:
            change = await in_database(turns.score_at_once)(self.stage.run_id, number, reply, self._rule)
        return await self._follow(change)

    async def take_over(self, number: int) -> bool:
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
        turn = change.turns[0]
        if turn.status == Turn.Status.JUDGING:
            await self._judge(turn)
        elif turn.status == Turn.Status.SCORED:
            moved = await in_database(turns.move_on)(
                self.stage.run_id, turn.number, self._speak, now=self.clock.now()
            )
            if moved:
                await self.publish(moved)
        return True

    def _rule(self, turn: Turn) -> Ruling:
        verdict = standby_verdict(turns.exchange_of(turn, turn.reply, as_language(turn.language)))
        return self._with_comment(Ruling(verdict), turn, float(turns.speed_of(turn)))

    def _speak(self, turn: Turn) -> Speech | None:
        flaw = Flaw(turn.flaw) if turn.flaw else None
        return self._next_speech(
            turn, Verdict(turn.aspects, turn.advice, Engine(turn.judge), turn.judge_version, flaw=flaw)
        )

    async def _judge(self, turn: Turn) -> None:
        panel, run_id = self.stage.panel, self.stage.run_id
        exchange = await in_database(turns.exchange_of)(turn, turn.reply, as_language(turn.language))
        standby, speed = standby_verdict(exchange), float(turns.speed_of(turn))
        speech = self._next_speech(turn, standby)
        writing = None
        if speech and panel.gateway and not turn.run.is_scripted:
            writing = asyncio.create_task(self._write(panel.gateway, turn, exchange, speech))
        ruling = self._with_comment(await panel.rule(exchange, speed=speed, standby=standby), turn, speed)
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

    def _next_speech(self, turn: Turn, verdict: Verdict) -> Speech | None:
        if turn.number == turn.run.turn_count:
            return None
        if turn.run.lines:
            return DrillLine(**turn.run.lines[turn.number]).as_speech()
        try:
            memory = Memory.model_validate(turn.memory)
            return continue_talk(self.stage.script, memory, reply=turn.reply, verdict=verdict)
        except Exception:
            # The run ends early, rather than leave the reply unscored and the turn retried for ever.
            logger.exception("The embedded partner has no next line")
            return None

    async def _write(self, gateway: Gateway, turn: Turn, exchange: Exchange, idea: Speech) -> str | Outcome:
        script, panel, number = self.stage.script, self.stage.panel, turn.number + 1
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

    def _with_comment(self, ruling: Ruling, turn: Turn, speed: float) -> Ruling:
        verdict = ruling.verdict
        if verdict.comment or verdict.engine is Engine.NONE:
            return ruling
        seed = turn.run.seed + turn.number
        comment = comment_on_turn(self.stage.script.phrasebook, verdict=verdict, speed=speed, seed=seed)
        return replace(ruling, verdict=replace(verdict, comment=comment))
