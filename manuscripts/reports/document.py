"""A report as plain data, for JSON, YAML and the API."""

import json
from collections.abc import Sequence
from typing import Any

import yaml

from manuscripts.judges.scores import Aspect
from manuscripts.reports.notes import Note
from manuscripts.reports.verdict import Verdict

Document = dict[str, Any]


def describe(verdict: Verdict, language: str) -> Document:
    report, quality = verdict.report, verdict.report.quality
    return {
        "episode": verdict.number,
        "title": verdict.title,
        "length": len(verdict.prose.text),
        "judge": report.engine,
        "judge_version": report.version,
        "fallback": verdict.fallback.said_in(language) if verdict.fallback else None,
        "passed": verdict.passed,
        "scores": verdict.scores,
        "minimums": verdict.minimums,
        "estimates": [aspect for aspect in Aspect if aspect.is_estimate],
        "reader_scores": report.reader_scores,
        "assessment": verdict.assessment,
        "reviewer": {"status": verdict.reviewer},
        "checks": verdict.checks,
        "findings": [_finding(note, language) for note in verdict.notes],
        "strengths": [strength.said_in(language) for strength in quality.strengths],
        "recommendations": [
            {
                "priority": it.priority,
                "action": it.action.said_in(language),
                "before": it.before,
                "after": it.after,
            }
            for it in verdict.recommendations
        ],
        "recommendation": verdict.recommendation.said_in(language),
        "measurements": [
            {
                "category": it.aspect,
                "name": it.name,
                "label": it.label.said_in(language),
                "value": round(it.value, 3),
                "merit": round(it.merit, 3),
            }
            for it in quality.measurements
        ],
        "tension": [
            {"start": beat.start, "tension": round(beat.tension, 3), "mood": round(beat.mood, 3)}
            for beat in quality.beats
        ],
    }


def _finding(note: Note, language: str) -> Document:
    finding, other = note.finding, note.finding.reference
    return {
        "stage": finding.stage,
        "category": finding.category,
        "rule": finding.rule,
        "severity": finding.severity,
        "paragraph": note.paragraph,
        "start": finding.start,
        "end": finding.end,
        "quote": note.quote,
        "message": finding.message.said_in(language),
        "suggestion": finding.suggestion.said_in(language),
        "replacement": finding.replacement,
        "reference": other and {"episode": other.episode, "path": other.path or None, "quote": other.quote},
        "judge": finding.engine,
    }


def as_json(verdicts: Sequence[Verdict], language: str) -> str:
    return json.dumps({"episodes": [describe(it, language) for it in verdicts]}, ensure_ascii=False) + "\n"


def as_yaml(verdicts: Sequence[Verdict], language: str) -> str:
    # By way of JSON, which turns each enum into the string that a safe dumper can write.
    return yaml.safe_dump(json.loads(as_json(verdicts, language)), allow_unicode=True, sort_keys=False)
