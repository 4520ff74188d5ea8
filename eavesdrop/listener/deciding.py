"""The listener's steps. The free ones come first, and the LLM is asked only when it is due."""

import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING

from convdash.llm.calls import LlmUnavailableError
from eavesdrop.listener import embedded
from eavesdrop.listener.calls import find_call, is_over_limit
from eavesdrop.listener.decisions import Decision, Judge, Reason, State, Verdicts
from eavesdrop.listener.engines import Engine, Reading
from eavesdrop.listener.talk import FEWEST_MESSAGES, Message, Situation

if TYPE_CHECKING:
    from eavesdrop.listener.llm import LlmJudge, Sitting

logger = logging.getLogger(__name__)

READ_EVERY = 5
PAUSE = timedelta(seconds=30)
INTERVENTIONS_COMPARED = 3


async def decide(situation: Situation, *, verdicts: Verdicts, llm: "LlmJudge | None" = None) -> Decision:
    """Never fails. It records nothing: the caller does, once it has posted the reply."""
    sitting = llm.sit(situation, verdicts) if llm else None
    try:
        decision = await _decide(situation, sitting)
    except Exception:
        logger.exception("The listener could not decide")
        decision = Decision(None, False, Reason.ERROR)
    return replace(decision, calls=sitting.calls, tokens=sitting.tokens) if sitting else decision


async def _decide(situation: Situation, llm: "Sitting | None") -> Decision:
    if call := find_call(situation):
        if not is_over_limit(call, situation):
            return await _with_fallback(lambda engine: _answer(engine, call), embedded.sit(situation), llm)
        limited = call is situation.window[-1]
    else:
        limited = False
    if situation.window and not situation.window[-1].is_from_person and not _has_paused(situation):
        return Decision(None, False, Reason.BOT)
    if limited:
        return Decision(None, False, Reason.CALL_LIMIT)
    if len(situation.talk) < FEWEST_MESSAGES:
        return Decision(None, False, Reason.TOO_FEW)

    ear = embedded.sit(situation)
    reading = await ear.read()
    if wait := _minutes_to_wait(situation):
        if reading.state is State.ENDING:
            return _signed(_quiet(reading, Reason.ENDING))
        return _signed(
            _quiet(replace(reading, detail={**reading.detail, "minutes_left": wait}), Reason.COOLDOWN)
        )
    if llm and not (reading.uneasy or _has_paused(situation) or situation.unread >= READ_EVERY):
        return _signed(_quiet(reading, Reason.ENDING if reading.state is State.ENDING else Reason.NOT_DUE))
    decision = await _with_fallback(lambda engine: _weigh(engine, situation), ear, llm)
    return replace(decision, read_by_llm=decision.judge == Judge.LLM)


async def _weigh(engine: Engine, situation: Situation) -> Decision:
    reading = await engine.read()
    if reading.trouble is None:
        return _quiet(reading, Reason.ENDING if reading.state is State.ENDING else Reason.CALM)
    for past in situation.history[:INTERVENTIONS_COMPARED]:
        if await engine.is_same_conversation(past) and not await engine.has_changed(past, reading):
            return _quiet(reading, Reason.UNCHANGED)
    if not await engine.would_help(reading):
        return _quiet(reading, Reason.NO_NEED)
    reply = await engine.compose(reading)
    if not reply.text or reply.text in situation.already_said:
        return _quiet(reading, Reason.NOTHING_NEW)
    evidence = sorted({*reading.detail.get("evidence", ()), *reply.sources})
    detail = {**reading.detail, "evidence": evidence} if evidence else reading.detail
    return Decision(reading.state, True, reading.trouble, reply.text, detail=detail)


async def _answer(engine: Engine, call: Message) -> Decision:
    reply = await engine.answer(call)
    evidence = list(dict.fromkeys([call.id, *reply.sources]))
    return Decision(None, True, Reason.CALLED, reply.text, detail={"evidence": evidence})


async def _with_fallback(
    steps: Callable[[Engine], Awaitable[Decision]], ear: Engine, llm: "Sitting | None"
) -> Decision:
    if llm is None:
        return _signed(await steps(ear))
    try:
        return replace(await steps(llm), judge=Judge.LLM, version=llm.version)
    except LlmUnavailableError as error:
        decision = _signed(await steps(ear))
        return replace(decision, detail={**decision.detail, "fallback": error.outcome.value})


def _has_paused(situation: Situation) -> bool:
    return situation.paused and situation.unread > 0


def _minutes_to_wait(situation: Situation) -> int:
    waits = (past.at + situation.interval - situation.now for past in situation.interventions)
    return max([0, *(math.ceil(wait / timedelta(minutes=1)) for wait in waits)])


def _quiet(reading: Reading, reason: Reason) -> Decision:
    return Decision(reading.state, False, reason, detail=reading.detail)


def _signed(decision: Decision) -> Decision:
    return replace(decision, version=embedded.version())
