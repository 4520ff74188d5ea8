"""As much of a replay as one page can show, with the counts of what it leaves out."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby

from eavesdrop.listener import embedded
from eavesdrop.listener.decisions import Reason
from eavesdrop.listener.talk import DEFAULT_INTERVAL, DEFAULT_NAME
from eavesdrop.logs.reading import Numbered, read_log
from eavesdrop.logs.remarks import Remark, UnreadableLogError
from eavesdrop.logs.replaying import Step, replay_log

MOST_JUDGED = 5000
JUDGING_SECONDS = 25
SHOWN_WHOLE = 300
MOST_MOMENTS = 30
BEFORE, AFTER = 7, 2


@dataclass(frozen=True, slots=True)
class Order:
    data: bytes
    name: str = DEFAULT_NAME
    interval: timedelta = DEFAULT_INTERVAL
    channel: str = ""
    start: int | None = None
    """The first message to judge. By default, as early as still reaches the last."""


@dataclass(frozen=True, slots=True)
class Digest:
    form: str
    count: int
    is_dated: bool
    remarks: Sequence[Remark]
    judged: range
    reasons: Counter[Reason]
    spoke: int
    version: str
    excerpts: Sequence[Sequence[Step]]
    """Each an unbroken run of one channel's messages."""

    @property
    def failures(self) -> int:
        return self.reasons[Reason.ERROR]

    @property
    def shown(self) -> list[Step]:
        return [step for excerpt in self.excerpts for step in excerpt]

    @property
    def moments(self) -> list[Step]:
        return [step for step in self.shown if step.decision.speak]


async def make_digest(order: Order, *, timer: Callable[[], float] = time.monotonic) -> Digest:
    part: deque[Numbered] = deque(maxlen=MOST_JUDGED)

    def keep(numbered: Numbered) -> None:
        if order.start is None or 0 <= numbered[0] - order.start < MOST_JUDGED:
            part.append(numbered)

    log = read_log(order.data, channel=order.channel, keep=keep)
    if not part:
        raise UnreadableLogError("too-short", count=log.count)
    steps: list[Step] = []
    deadline = None
    async for step in replay_log(log, name=order.name, interval=order.interval, part=part):
        steps.append(step)
        deadline = deadline or timer() + JUDGING_SECONDS
        if timer() > deadline:
            break
    return Digest(
        form=log.form.NAME,
        count=log.count,
        is_dated=log.begins is not None,
        remarks=log.remarks,
        judged=range(steps[0].message.id, steps[-1].message.id + 1),
        reasons=Counter(step.decision.reason for step in steps),
        spoke=sum(step.decision.speak for step in steps),
        version=embedded.version(),
        excerpts=list(_excerpts(steps)),
    )


def _excerpts(steps: list[Step]) -> Iterator[list[Step]]:
    moments = [step for step in steps if step.decision.speak][:MOST_MOMENTS]
    near = {(it.channel, it.message.id + offset) for it in moments for offset in range(-BEFORE, AFTER + 1)}

    def place(step: Step) -> tuple[str, bool]:
        return step.channel, len(steps) <= SHOWN_WHOLE or (step.channel, step.message.id) in near

    return (list(run) for (_, is_shown), run in groupby(steps, place) if is_shown)
