"""An estimate of what makes a reader turn the page."""

from dataclasses import replace

from manuscripts.judges.findings import Severity
from manuscripts.judges.quality.arc import beats, tension
from manuscripts.judges.quality.draft import Draft, Line
from manuscripts.judges.quality.rule import Result, habit, over, rule

EDGE = 150
"""The characters that make an opening or an ending."""


def _closing(draft: Draft) -> list[Line]:
    return [line for line in draft.lines[-20:] if line.sentence.end > draft.lines[-1].sentence.end - EDGE]


def _pull(lines: list[Line], edge: Line) -> float:
    """Tension, and more for speech or a short sentence at the very edge."""
    return min(1, tension(lines) + 0.2 * (not edge.narrates or edge.length < 20))


@rule(fine=0.5, poor=0, severity=Severity.INFO, excitement=0.07)
def opening_hook(draft: Draft) -> Result:
    lines = [line for line in draft.lines[:20] if line.sentence.start < draft.lines[0].sentence.start + EDGE]
    value = _pull(lines, lines[0])
    return Result(value, [over(lines[:1])] if value < 0.15 else [])


@rule(fine=0.6, poor=0, severity=Severity.INFO, excitement=0.1)
def closing_hook(draft: Draft) -> Result:
    value = _pull(_closing(draft), draft.lines[-1])
    return Result(value, [over(draft.lines[-1:])] if value < 0.15 else [])


@rule(fine=0, poor=2.5, excitement=0.3, resonance=0.15)
def tidy_ending(draft: Draft) -> Result:
    """An ending that sums up, draws a moral or goes to bed."""
    lines = [line for line in _closing(draft) if line.narrates and line.count("closure")]
    if not lines:
        return Result(0)
    can_go = lines == draft.lines[-len(lines) :] and len(draft.lines) > len(lines)
    place = replace(over(lines), example="" if can_go else None)
    return Result(sum(line.count("closure") for line in lines), [place])


@rule(fine=4, poor=0, excitement=0.1)
def open_questions(draft: Draft) -> Result:
    return Result(draft.rate(draft.count("mystery")))


@rule(fine=13, poor=2, excitement=0.16, character=0.06)
def stakes(draft: Draft) -> Result:
    """Words of wanting, losing and being thwarted."""
    return Result(draft.rate(draft.count("stake", "obstacle")))


@rule(fine=19, poor=6, excitement=0.28, pacing=0.18, character=0.15, resonance=0.15)
def friction(draft: Draft) -> Result:
    """A good scene may lack any one of these, but a scene that lacks them all is flat."""
    cues = ("stake", "obstacle", "mystery", "danger", "inner-voice", "dark")
    return Result(draft.rate(draft.count(*cues)))


@rule(fine=0.6, poor=0.1, excitement=0.12)
def tension_peak(draft: Draft) -> Result:
    return Result(max(beat.tension for beat in draft.derived(beats)))


@rule(fine=2, poor=7, excitement=0.5, pacing=0.3, resonance=0.2, character=0.15)
def uneventful(draft: Draft) -> Result:
    return habit(draft, draft.narrated("uneventful"))
