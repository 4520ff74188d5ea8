"""The model-labelled scenarios and single lines that ship beside this file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from eavesdrop.listener.embedded.network import Act, Scene
from eavesdrop.listener.talk import Message

SCENARIOS = Path(__file__).parent / "scenarios"
ACTS = Path(__file__).parent / "acts"
PACE = timedelta(seconds=20)
_START = datetime(2026, 1, 1, tzinfo=UTC)
_LINE = re.compile(r"(?P<mark>[!=]?)(?P<author>[^:]+): (?P<text>.+)")


class Kind(StrEnum):
    CONFLICT = "conflict"
    MISUNDERSTANDING = "misunderstanding"
    ADVICE = "advice"
    ENDING = "ending"
    BANTER = "banter"
    DEBATE = "debate"
    REPORTED = "reported"
    SELF_REPAIR = "self_repair"
    ANSWERED = "answered"
    CALM = "calm"
    REAL = "real"
    """A dialogue of a public corpus, taken as calm."""


SCENES = {
    Kind.CONFLICT: Scene.CONFLICT,
    Kind.MISUNDERSTANDING: Scene.MISUNDERSTANDING,
    Kind.ADVICE: Scene.UNANSWERED,
    Kind.ENDING: Scene.ENDING,
}
"""What a scenario has come to after its onset. The other kinds stay calm."""


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    kind: Kind
    messages: tuple[Message, ...]
    onset: int | None = None
    repaired: int | None = None
    about: tuple[str, ...] = ()
    """Of a quarrel: a phrase that holds one of these words names its point."""

    @property
    def needs_help(self) -> bool:
        return self.kind in SCENES and self.kind is not Kind.ENDING

    def is_about(self, phrase: str) -> bool:
        return any(word in phrase for word in self.about)


def as_messages(lines: Iterable[tuple[str, str]]) -> tuple[Message, ...]:
    return tuple(Message(n, _START + n * PACE, author, text) for n, (author, text) in enumerate(lines))


def read_scenarios(folder: Path = SCENARIOS) -> list[Scenario]:
    """Raises ``ValueError``, naming the file and the line, for a block that is not as README.md says."""
    return [
        _scenario(f"{path.name}:{number}", block)
        for path in sorted(folder.glob("*.txt"))
        for number, block in _blocks(path.read_text(encoding="utf-8"))
    ]


def read_acts() -> list[tuple[str, Act]]:
    return [
        (text, act)
        for act in Act
        for text in (ACTS / f"{act.name.lower()}.txt").read_text(encoding="utf-8").splitlines()
    ]


def _blocks(text: str) -> Iterator[tuple[int, list[str]]]:
    for block in re.finditer(r"(?:^.*\S.*$\n?)+", text, re.MULTILINE):
        yield text.count("\n", 0, block.start()) + 1, block[0].splitlines()


def _scenario(name: str, block: list[str]) -> Scenario:
    heading, *rest = block
    kind, _, about = heading.removeprefix("# ").strip().partition(":")
    if kind not in set(Kind):
        raise ValueError(f"{name}: {heading!r} names no kind of scenario")
    lines = [found for line in rest if (found := _LINE.fullmatch(line))]
    if not lines or len(lines) < len(rest):
        raise ValueError(f"{name}: each line of a scenario must be 名前: 本文")
    marks = [line["mark"] for line in lines]
    onset, repaired = (marks.index(mark) if mark in marks else None for mark in "!=")
    if onset is None and kind in SCENES:
        raise ValueError(f"{name}: no line is marked with !")
    messages = as_messages((line["author"], line["text"]) for line in lines)
    return Scenario(name, Kind(kind), messages, onset, repaired, tuple(about.split()))
