"""Running the listener through a finished log, on the log's own clock."""

from collections import deque
from collections.abc import AsyncIterator, Iterable
from datetime import datetime, timedelta
from itertools import chain, count, pairwise
from typing import TYPE_CHECKING

from eavesdrop.listener.calls import CALLS_ANSWERED
from eavesdrop.listener.deciding import PAUSE, decide
from eavesdrop.listener.decisions import Decision, MemoryVerdicts
from eavesdrop.listener.talk import DEFAULT_INTERVAL, DEFAULT_NAME, WINDOW, Intervention, Message, Situation

if TYPE_CHECKING:
    from eavesdrop.listener.llm import LlmJudge


async def replay(
    messages: Iterable[Message],
    *,
    name: str = DEFAULT_NAME,
    interval: timedelta = DEFAULT_INTERVAL,
    llm: "LlmJudge | None" = None,
) -> AsyncIterator[tuple[Message, Decision]]:
    """One decision for each message, as if each reply had been posted at once. Memory stays constant."""
    window: deque[Message] = deque(maxlen=WINDOW)
    history: list[Intervention] = []
    answered: deque[datetime] = deque(maxlen=CALLS_ANSWERED)
    verdicts, own_ids, unread = MemoryVerdicts(), count(-1, -1), 0
    for message, following in pairwise(chain(messages, [None])):
        assert message is not None
        window.append(message)
        unread += message.is_from_person
        paused = llm is not None and (following is None or following.at - message.at >= PAUSE)
        situation = Situation(
            tuple(window), message.at, name, interval, history, tuple(answered), unread, paused
        )
        decision = await decide(situation, verdicts=verdicts, llm=llm)
        if decision.read_by_llm:
            unread = 0
        if decision.intervenes:
            history = [*situation.history, situation.intervention(decision)]
        elif decision.speak:
            answered.append(message.at)
        if decision.reply:
            window.append(Message(next(own_ids), message.at, name, decision.reply, is_listener=True))
        yield message, decision
