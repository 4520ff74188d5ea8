"""A first-time reader, who knows the episode and its style guide, and nothing else of the bible."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, field_validator

from convdash.japanese.cleaning import clean_line, shorten
from convdash.llm.calls import LlmUnavailableError, Outcome
from manuscripts.judges.case import Case
from manuscripts.judges.findings import Engine, Finding, Severity, Stage
from manuscripts.judges.llm.answers import Bilingual, Items
from manuscripts.judges.llm.briefing import describe_style
from manuscripts.judges.llm.model import Model
from manuscripts.judges.llm.pieces import Piece, cut
from manuscripts.judges.llm.screen import Screen
from manuscripts.judges.scores import Aspect, Priority, Quality, Recommendation
from manuscripts.text.reading import tidy

MOST_STRENGTHS = 5
MOST_RECOMMENDATIONS = 8
_LONGEST_SUMMARY = 400

# By way of a string, so that "80" is a number and true is not.
Points = Annotated[float, Field(ge=0, le=100), BeforeValidator(str)]


class Note(BaseModel):
    aspect: Aspect
    severity: Literal["info", "warning", "error"] = "info"
    quote: str
    message: Bilingual
    suggestion: Bilingual


class Advice(BaseModel):
    priority: Priority = Priority.MEDIUM
    action: Bilingual
    before: str
    after: str = Field(min_length=1)


class Reading(BaseModel):
    scores: dict[str, Points]
    findings: Items[Note] = []
    strengths: Items[Bilingual] = []
    recommendations: Items[Advice] = []
    summary: str | None = None

    @field_validator("scores")
    @classmethod
    def _as_shares(cls, scores: dict[str, float]) -> dict[str, float]:
        if not scores.keys() >= set(Aspect):
            raise ValueError("all seven are needed")
        # Some models mark out of 1 whatever they are told.
        full = 1 if max(scores[aspect] for aspect in Aspect) <= 1 else 100
        return {aspect: scores[aspect] / full for aspect in Aspect}


async def read_as_reader(case: Case, model: Model) -> Quality:
    pieces = cut(case.episode.prose.text, model.context)
    if not pieces:
        raise LlmUnavailableError(Outcome.INVALID, "no prose to read")
    style = describe_style(case.bible.style, Screen(case.bible, case.episode.number))
    readings: list[tuple[Piece, Reading]] = []
    summary = ""
    for number, piece in enumerate(pieces, 1):
        data = {"style": style, "part": number, "parts": len(pieces), "so_far": summary, "text": piece.text}
        reading = await model.ask("reader", data, Reading)
        summary = shorten(clean_line(reading.summary or summary), _LONGEST_SUMMARY)
        readings.append((piece, reading))
    return _combine(readings)


def _combine(readings: Sequence[tuple[Piece, Reading]]) -> Quality:
    length = sum(len(piece.text) for piece, _ in readings)
    findings = dict.fromkeys(finding for pair in readings for finding in _findings(*pair))
    advice = dict.fromkeys(advice for pair in readings for advice in _recommendations(*pair))
    in_turn = chain.from_iterable(zip_longest(*(reading.strengths for _, reading in readings)))
    return Quality(
        scores={
            aspect: round(sum(it.scores[aspect] * len(piece.text) for piece, it in readings) / length, 3)
            for aspect in Aspect
        },
        findings=tuple(sorted(findings, key=lambda finding: finding.start)),
        strengths=tuple(dict.fromkeys(strength.text for strength in in_turn if strength))[:MOST_STRENGTHS],
        recommendations=tuple(
            sorted(advice, key=lambda it: list(Priority).index(it.priority))[:MOST_RECOMMENDATIONS]
        ),
    )


def _findings(piece: Piece, reading: Reading) -> Iterator[Finding]:
    for note in reading.findings:
        if span := piece.locate(note.quote):
            yield Finding(
                stage=Stage.QUALITY,
                category=note.aspect,
                rule="reader-note",
                severity=Severity.INFO if note.severity == "info" else Severity.WARNING,
                message=note.message.text,
                suggestion=note.suggestion.text,
                start=span.start,
                end=span.end,
                engine=Engine.LLM,
            )


def _recommendations(piece: Piece, reading: Reading) -> Iterator[Recommendation]:
    for advice in reading.recommendations:
        if span := piece.locate(advice.before):
            yield Recommendation(
                priority=advice.priority,
                action=advice.action.text,
                before=piece.text[span.start - piece.start : span.end - piece.start],
                after=tidy(advice.after).strip(),
            )
