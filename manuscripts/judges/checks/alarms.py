"""Turning a contradiction into a finding that cites both of its sides."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from manuscripts.bible.entries import Entity
from manuscripts.judges.findings import Finding, Reference, Severity, Stage, Text
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.wording import Wording

WORDING = Wording(Path(__file__).with_name("alarms.yaml"), Stage.CONSISTENCY)


@dataclass(frozen=True)
class Alarms:
    category: str

    def at(
        self,
        spot: Spot,
        rule: str,
        reference: Reference,
        *,
        sure: bool = False,
        replacement: str | None = None,
        **details: object,
    ) -> Finding:
        """An error where the bible is plainly contradicted; a warning where that rests on a guess."""
        return WORDING.finding(
            self.category,
            rule,
            Severity.ERROR if sure else Severity.WARNING,
            spot.start,
            spot.end,
            replacement=replacement,
            reference=reference,
            words=spot.words,
            other=reference.quote,
            source=_source(reference),
            **details,
        )


def unless_in_doubt(finding: Finding, *, is_shown: bool) -> Finding:
    """Only a note where nothing shows that the words tell of something that happens."""
    if is_shown:
        return finding
    message = WORDING.say("doubts", "if_it_happens", message=finding.message)
    return replace(finding, severity=Severity.INFO, message=message)


class Fact(NamedTuple):
    entity: Entity
    key: str
    value: str

    @property
    def reference(self) -> Reference:
        return cite(self.entity, f"{self.key}: {self.value}")


def cite(entity: Entity, entry: str) -> Reference:
    return Reference(quote=entry, path=entity.path)


def name_of(topic: str) -> Text:
    return WORDING.say("topics", topic)


def _source(reference: Reference) -> Text:
    if reference.episode is None:
        return WORDING.say("sources", "bible")
    return WORDING.say("sources", "episode", number=reference.episode)


def one_for_each_place(findings: Iterable[Finding]) -> list[Finding]:
    """In the order of the text. Of several about the same words, the gravest is kept."""
    kept: list[Finding] = []
    for finding in sorted(findings, key=lambda it: (it.start, -it.severity.weight)):
        if not kept or kept[-1].end <= finding.start:
            kept.append(finding)
        elif finding.severity.weight > kept[-1].severity.weight:
            kept[-1] = finding
    return kept
