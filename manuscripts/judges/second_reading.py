"""Adding an LLM's reading to an embedded report. Whatever part of it fails, the embedded part stands."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from convdash.llm.calls import LlmUnavailableError, Outcome
from manuscripts.judges import llm
from manuscripts.judges.case import Case
from manuscripts.judges.findings import Engine, Finding, Stage
from manuscripts.judges.report import CHECKS, LEAKAGE, Report, Run
from manuscripts.judges.scores import Priority, Quality

logger = logging.getLogger(__name__)

T = TypeVar("T")


async def read_again(
    report: Report, case: Case, model: llm.Model, *, passages: Sequence[tuple[int, str]]
) -> Report:
    """``passages`` holds the number and the prose of earlier episodes."""
    fallbacks: dict[str, str] = {}
    answered: set[str] = set()

    async def attempt(name: str, call: Awaitable[T]) -> T | None:
        try:
            # The leak review gives an empty list without asking anyone, where there are no secrets.
            if (answer := await call) or (answer is not None and name != LEAKAGE):
                answered.add(name)
            return answer
        except LlmUnavailableError as error:
            fallbacks[name] = error.outcome
        except Exception:
            logger.exception("The LLM's %s review failed", name)
            fallbacks[name] = Outcome.ERROR
        return None

    calls: dict[str, Awaitable[list[Finding] | None]] = {
        LEAKAGE: llm.find_leaks(case, model),
        **{name: llm.check_consistency(case, name, model, passages=passages) for name in CHECKS},
    }
    reading, answers = await asyncio.gather(
        attempt(Stage.QUALITY, llm.read_as_reader(case, model)),
        asyncio.gather(*(attempt(name, call) for name, call in calls.items())),
    )
    runs, findings = dict(report.runs), report.findings
    for name, found in zip(calls, answers, strict=True):
        if found is not None and runs[name] is Run.SKIPPED:
            runs[name] = Run.DONE
        findings += _new(found or (), findings)
    return replace(
        report,
        quality=_blend(report.quality, reading) if reading else report.quality,
        runs=runs,
        findings=findings,
        engine=Engine.LLM if answered else Engine.EMBEDDED,
        version=f"{report.version}+{model.version}" if answered else report.version,
        reader_scores=reading.scores if reading else {},
        fallbacks=fallbacks,
    )


def _blend(embedded: Quality, reading: Quality) -> Quality:
    recommendations = (*reading.recommendations, *embedded.recommendations)
    return replace(
        embedded,
        scores={
            aspect: round((score + reading.scores[aspect]) / 2, 3)
            for aspect, score in embedded.scores.items()
        },
        findings=embedded.findings + _new(reading.findings, embedded.findings),
        strengths=(*reading.strengths, *embedded.strengths),
        recommendations=tuple(sorted(recommendations, key=lambda it: list(Priority).index(it.priority))),
    )


def _new(found: Iterable[Finding], known: Sequence[Finding]) -> tuple[Finding, ...]:
    """Those that no embedded finding of the same category and weight already points at."""
    return tuple(
        finding
        for finding in found
        if not any(
            other.category == finding.category
            and other.severity.weight >= finding.severity.weight
            and other.start < finding.end
            and finding.start < other.end
            for other in known
        )
    )
