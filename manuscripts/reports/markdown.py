"""A report as Markdown, in which the writer's words stay words."""

import re
from collections.abc import Iterator, Sequence

from manuscripts.reports.lines import Lines
from manuscripts.reports.verdict import Verdict

_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~!$%=]|^[-+]|(?<=\d)[.)](?= )")


def as_markdown(verdicts: Sequence[Verdict], language: str) -> str:
    return "\n".join(line for verdict in verdicts for line in _episode(Lines(verdict, language)))


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split("\n")))


def _episode(lines: Lines) -> Iterator[str]:
    verdict, label, language = lines.verdict, lines.label, lines.language
    yield f"# {_plain(lines.heading())}\n\n{_plain(lines.summary())}\n"
    yield f"**{verdict.recommendation.said_in(language)}**\n"
    if verdict.fallback:
        yield f"{verdict.fallback.said_in(language)}\n"
    yield f"| | {label('score')} | {label('minimum')} | | {label('measurements')} |\n|---|---|---|---|---|"
    for name, score in verdict.scores.items():
        figures = f"{score:.2f} | {verdict.minimums[name]:.2f} | {label(verdict.assess(name))}"
        yield f"| {lines.score_name(name)} | {figures} | {_plain(lines.measurements(name))} |"
    yield ""
    yield from (f"- {label(name)}: {label(status)}" for name, status in lines.statuses().items())
    sections = {
        "strengths": [f"- {_plain(it.said_in(language))}" for it in verdict.report.quality.strengths],
        "recommendations": list(_recommendations(lines)),
        "findings": list(_findings(lines)),
    }
    for name, items in sections.items():
        if items:
            yield from (f"\n## {label(name)}\n", *items)
    yield ""


def _recommendations(lines: Lines) -> Iterator[str]:
    for it in lines.verdict.recommendations:
        yield f"- **{lines.label(it.priority)}** {_plain(it.action.said_in(lines.language))}"
        for name, text in (("before", it.before), ("after", it.after)):
            if text:
                yield f"  - {lines.label(name)}: {_plain(text)}"


def _findings(lines: Lines) -> Iterator[str]:
    for note in lines.verdict.notes:
        finding = note.finding
        message = _plain(finding.message.said_in(lines.language))
        yield f"- **{lines.label(finding.severity)}** ({lines.where(note)}) {message}"
        if note.quote:
            yield f"  > {_plain(lines.quote(note))}"
        if finding.reference:
            yield f"  - {_plain(lines.reference(finding.reference))}"
        if suggestion := finding.suggestion.said_in(lines.language):
            yield f"  - {_plain(suggestion)}"
