"""Where a thread stands in one episode."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from convdash.japanese.sentences import Span
from manuscripts.bible.entries import Status, Thread
from manuscripts.judges.case import Case
from manuscripts.judges.checks.threads.things import Thing
from manuscripts.judges.findings import Finding, Reference, Severity, Stage
from manuscripts.judges.spelling import find_phrase
from manuscripts.judges.wording import Wording

CATEGORY = "foreshadowing"
WORDING = Wording(Path(__file__).with_name("wording.yaml"), Stage.CONSISTENCY)
OPEN = (Status.PLANTED, Status.REINFORCED)
CLOSED = (Status.REVEALED, Status.ABANDONED)


class Move(NamedTuple):
    episode: int
    status: Status


@dataclass(frozen=True)
class Standing:
    thread: Thread
    case: Case

    @property
    def number(self) -> int:
        return self.case.episode.number

    @cached_property
    def moves(self) -> list[Move]:
        """The whole record in order, without events of the writer's own kinds."""
        events = sorted(self.thread.events, key=lambda event: event.episode)
        return [Move(episode, Status(kind)) for episode, kind in events if kind in tuple(Status)]

    @cached_property
    def status(self) -> Status:
        """As this episode ends. The registry's own ``status`` counts where no event dates it."""
        so_far = [move.status for move in self.moves if move.episode <= self.number]
        if Status.REVEALED in so_far:
            return Status.REVEALED
        if len(so_far) == len(self.moves) and all(move.status != self.thread.status for move in self.moves):
            return self.thread.status if self.thread.status in CLOSED or not so_far else so_far[-1]
        return so_far[-1] if so_far else Status.REGISTERED

    @cached_property
    def mentions(self) -> list[Span]:
        """Where its keywords are."""
        analysis = self.case.episode.analysis
        spans = {span for keyword in self.thread.keywords for span in find_phrase(analysis, keyword)}
        return sorted(spans, key=lambda span: (span.start, -span.end))

    @cached_property
    def is_shown(self) -> bool:
        """By a keyword, or by a hint that the writer allows."""
        analysis = self.case.episode.analysis
        return bool(self.mentions) or any(find_phrase(analysis, it) for it in self.thread.allowed_expressions)

    @cached_property
    def thing(self) -> Thing:
        return Thing(self.thread)

    @property
    def earlier_payoff(self) -> int | None:
        payoff = self.thread.first(Status.REVEALED)
        return payoff if payoff is not None and payoff < self.number else None

    @cached_property
    def recalled(self) -> list[Reference]:
        """What earlier episodes said of its object, in order."""
        return [
            Reference(quote=line, episode=digest.number)
            for digest in self.case.earlier
            for line in filter(None, digest.threads.get(self.thread.id, "").split("\n"))
        ]

    def cite(self, move: Move | None = None) -> Reference:
        """The thread's words in the episode of a move, or else its line in the registry."""
        thread = self.thread
        if move is None:
            return Reference(quote=thread.title, path=thread.path)
        for digest in self.case.earlier:
            if digest.number == move.episode and thread.id in digest.threads:
                return Reference(quote=digest.threads[thread.id].partition("\n")[0], episode=digest.number)
        return Reference(quote=f"{thread.title}: EP-{move.episode:03} {move.status}", path=thread.path)

    def report(
        self, rule: str, severity: Severity, reference: Reference, span: Span | None = None, **details: object
    ) -> Finding:
        said = {
            key: WORDING.say("status", it) if isinstance(it, Status) else it for key, it in details.items()
        }
        start, end = span or (0, 0)
        return WORDING.finding(
            CATEGORY,
            rule,
            severity,
            start,
            end,
            replacement=None,
            reference=reference,
            title=self.thread.title,
            **said,
        )
