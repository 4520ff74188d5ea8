"""A report for a terminal."""

import re
from collections.abc import Iterator, Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from manuscripts.reports.lines import Lines
from manuscripts.reports.verdict import Verdict

_BAR = 10
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_COLOURS = {
    **dict.fromkeys(("critical", "error", "failed", "rejected", "high"), "red"),
    **dict.fromkeys(("warning", "medium"), "yellow"),
    **dict.fromkeys(("good", "excellent", "pass", "approved"), "green"),
}


def show(verdicts: Sequence[Verdict], language: str, console: Console) -> None:
    for verdict in verdicts:
        for part in _episode(Lines(verdict, language)):
            console.print(part)


def _text(words: str, style: str = "") -> Text:
    """Neither rich's markup nor a terminal's escapes are read in what a writer wrote."""
    return Text(_CONTROLS.sub(" ", words), style)


def _tag(lines: Lines, name: str) -> Text:
    return Text(lines.label(name), _COLOURS.get(name, "dim"))


def _under(words: str, style: str = "") -> Padding:
    return Padding(_text(words, style), (0, 0, 0, 4), expand=False)


def _episode(lines: Lines) -> Iterator[RenderableType]:
    verdict, language, quality = lines.verdict, lines.language, lines.verdict.report.quality
    yield Rule(_text(lines.heading(), "bold"), align="left")
    yield _text(lines.summary())
    if verdict.fallback:
        yield _text(verdict.fallback.said_in(language), "yellow")
    yield Padding(_scores(lines), (1, 0), expand=False)
    yield Text("  ").join(
        Text.assemble(f"{lines.label(name)}: ", _tag(lines, status))
        for name, status in lines.statuses().items()
    )
    sections: dict[str, list[RenderableType]] = {
        "strengths": [_text(f"・{strength.said_in(language)}") for strength in quality.strengths],
        "findings": list(_findings(lines)),
        "recommendations": list(_recommendations(lines)),
    }
    for name, items in sections.items():
        if items:
            yield from (Text(f"\n{lines.label(name)}", "bold"), *items)
    yield _text(f"\n{verdict.recommendation.said_in(language)}\n", "bold")


def _scores(lines: Lines) -> Table:
    verdict, table = lines.verdict, Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for name, score in verdict.scores.items():
        bar = Text(("█" * round(score * _BAR)).ljust(_BAR, "░"), _COLOURS[verdict.assess(name)])
        figures = f" {score:.2f} {'<' if name in verdict.shortfalls else '≥'} {verdict.minimums[name]:.2f} "
        table.add_row(lines.score_name(name), Text.assemble(bar, figures, _tag(lines, verdict.assess(name))))
        if measured := lines.measurements(name):
            table.add_row("", _text(measured, "dim"))
    return table


def _findings(lines: Lines) -> Iterator[RenderableType]:
    for note in lines.verdict.notes:
        finding = note.finding
        yield Text.assemble(
            "[", _tag(lines, finding.severity), f"] {lines.where(note)} ", _text(lines.quote(note), "cyan")
        )
        yield _under(finding.message.said_in(lines.language))
        if finding.reference:
            yield _under(lines.reference(finding.reference))
        if suggestion := finding.suggestion.said_in(lines.language):
            yield _under(suggestion, "dim")


def _recommendations(lines: Lines) -> Iterator[RenderableType]:
    for it in lines.verdict.recommendations:
        yield Text.assemble("[", _tag(lines, it.priority), "] ", _text(it.action.said_in(lines.language)))
        for name, words in (("before", it.before), ("after", it.after)):
            if words:
                yield _under(f"{lines.label(name)}: {words}")
