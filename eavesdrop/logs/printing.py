"""A replay as lines of JSON, or of text for a terminal."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from convdash.japanese.cleaning import clean_line
from eavesdrop.listener.decisions import Reason, State, explain
from eavesdrop.logs.remarks import wording
from eavesdrop.logs.replaying import Step

# JSON allows these bare, but a terminal obeys some and a reader of lines may break at others.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_ROUTINE = {Reason.CALM, Reason.TOO_FEW, Reason.NOT_DUE, Reason.BOT}
_MARGIN = " " * 7


@dataclass(slots=True)
class JsonPrinter:
    language: str
    is_dated: bool

    def lines(self, step: Step) -> Iterator[str]:
        message, decision = step.message, step.decision
        fields = {
            "index": message.id,
            "author": message.author,
            "text": message.text,
            "state": decision.state,
            "speak": decision.speak,
            "reason": decision.reason,
            "reply": decision.reply,
            "judge": decision.judge,
            "version": decision.version,
            "explanation": explain(decision, self.language),
            "at": message.at.isoformat() if self.is_dated else None,
            "channel": step.channel or None,
            "bot": message.is_bot,
            "calls": decision.calls,
            "tokens": decision.tokens,
        }
        yield _UNSAFE.sub(lambda it: f"\\u{ord(it[0]):04x}", json.dumps(fields, ensure_ascii=False))


@dataclass(slots=True)
class TextPrinter:
    """Every message and reply, and the reason for a silence where it is news."""

    language: str
    is_dated: bool
    name: str
    _heading: str = ""
    _verdict: tuple[State | None, Reason] | None = None

    def lines(self, step: Step) -> Iterator[str]:
        message, decision, words = step.message, step.decision, wording(self.language)
        day, time = (f"{message.at:%Y-%m-%d}", f"{message.at:%H:%M} ") if self.is_dated else ("", "")
        heading = clean_line(f"#{step.channel} {day}" if step.channel else day)
        if heading != self._heading:
            yield f"== {heading} =="
        first, *rest = [clean_line(line) for line in message.text.splitlines()] or [words["no_text"]]
        yield f"{message.id:>6} {time}{message.author}: {first}"
        yield from (f"{_MARGIN}| {line}" for line in rest)

        verdict = (decision.state, decision.reason)
        if decision.reply:
            yield f"{_MARGIN}>> {clean_line(self.name)}: {clean_line(decision.reply)}"
        if decision.speak or (verdict != self._verdict and decision.reason not in _ROUTINE):
            state = f"[{words['states'][decision.state]}] " if decision.state else ""
            yield f"{_MARGIN}-- {state}{clean_line(explain(decision, self.language))}"
        self._heading, self._verdict = heading, verdict
