"""Running the listener through each conversation of a log."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from eavesdrop.listener.decisions import Decision
from eavesdrop.listener.replay import replay
from eavesdrop.listener.talk import DEFAULT_INTERVAL, DEFAULT_NAME, Message
from eavesdrop.logs.reading import Log, Numbered

if TYPE_CHECKING:
    from eavesdrop.listener.llm import LlmJudge


@dataclass(frozen=True, slots=True)
class Step:
    channel: str
    message: Message
    decision: Decision


async def replay_log(
    log: Log,
    *,
    name: str = DEFAULT_NAME,
    interval: timedelta = DEFAULT_INTERVAL,
    llm: "LlmJudge | None" = None,
    part: Iterable[Numbered] | None = None,
) -> AsyncIterator[Step]:
    """Each channel has a listener of its own, which has heard nothing before the ``part`` begins."""
    for channel, messages in log.conversations(part):
        async for message, decision in replay(messages, name=name, interval=interval, llm=llm):
            yield Step(channel, message, decision)
