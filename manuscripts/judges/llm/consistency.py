"""Contradictions that take reading to see. Each must quote the episode, and what it contradicts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from manuscripts.judges.case import Case
from manuscripts.judges.findings import Engine, Finding, Reference, Severity, Stage
from manuscripts.judges.llm.answers import Bilingual, Verdicts
from manuscripts.judges.llm.model import Model
from manuscripts.judges.llm.pieces import Piece, cut
from manuscripts.judges.llm.relevance import named_in
from manuscripts.judges.llm.sources import find_sources


class Contradiction(BaseModel):
    quote: str
    source: int
    source_quote: str
    message: Bilingual
    suggestion: Bilingual


class Contradictions(BaseModel):
    findings: Verdicts[Contradiction]


async def check_consistency(
    case: Case, category: str, model: Model, *, passages: Sequence[tuple[int, str]]
) -> list[Finding] | None:
    """``passages`` holds earlier episodes, as numbers and prose. None where nothing bears on this one."""
    room = model.context // 3
    findings: list[Finding] = []
    asked = False
    for piece in cut(case.episode.prose.text, model.context - room):
        if sources := dict(enumerate(find_sources(case, category, piece, passages, room=room), 1)):
            answer = await model.ask("consistency", _question(case, category, piece, sources), Contradictions)
            findings += _verified(answer, category, piece, sources)
            asked = True
    return sorted(dict.fromkeys(findings), key=lambda finding: finding.start) if asked else None


def _question(case: Case, category: str, piece: Piece, sources: dict[int, Reference]) -> dict[str, object]:
    episode, bible = case.episode, case.bible
    named = named_in(piece.text, (*bible.characters, *bible.settings))
    return {
        "check": category,
        "episode": episode.number,
        "opens_on": str(episode.story_date) if episode.story_date else None,
        "flashback": episode.flashback,
        "fictional_calendar": bible.style.fictional_calendar,
        "narrator": next((it.name for it in bible.characters if it.narrator), None),
        "aliases": {entity.name: entity.aliases for entity in named if entity.aliases},
        "sources": [
            {"source": number, "episode": source.episode, "text": source.quote}
            for number, source in sources.items()
        ],
        "text": piece.text,
    }


def _verified(
    answer: Contradictions, category: str, piece: Piece, sources: dict[int, Reference]
) -> Iterator[Finding]:
    for claim in answer.findings:
        here, source = piece.locate(claim.quote), sources.get(claim.source)
        if here and source and (there := Piece(0, source.quote).locate(claim.source_quote)):
            yield Finding(
                stage=Stage.CONSISTENCY,
                category=category,
                rule="contradiction",
                severity=Severity.WARNING,
                message=claim.message.text,
                suggestion=claim.suggestion.text,
                start=here.start,
                end=here.end,
                reference=replace(source, quote=source.quote[there.start : there.end]),
                engine=Engine.LLM,
            )
