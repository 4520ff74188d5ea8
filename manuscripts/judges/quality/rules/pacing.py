"""Whether the story moves, and at more than one speed."""

import re
from statistics import fmean, pstdev

from manuscripts.judges.quality.arc import beats
from manuscripts.judges.quality.draft import Draft, Line, grouped, length_of
from manuscripts.judges.quality.rule import Result, habit, over, percent, rule

LONG_EXPOSITION = 200
LONG_PARAGRAPH = 400
_COMPOUND = re.compile("[一-鿿]{2,}")


def explains(line: Line) -> bool:
    """A long sentence in the words of a textbook, with no body or sense in it to outweigh them."""
    if line.length < 24 or "explaining" not in line.cues:
        return False
    compounds = sum(map(len, _COMPOUND.findall(line.sentence.text))) / line.length
    weight = line.count("explaining") - line.count("body", "gesture", "sense", "inner-voice") / 2
    return 40 * weight / max(40, line.length) + 5 * compounds + (not line.ending.acts) / 2 >= 2.6


def _exposition(draft: Draft) -> set[Line]:
    return set(filter(explains, draft.narration))


@rule(fine=14, poor=50, pacing=0.6, excitement=0.3, character=0.25, coherence=0.15, prose=0.15)
def long_exposition(draft: Draft) -> Result:
    explaining = draft.derived(_exposition)
    places = [
        over(run, length=length_of(run))
        for run in grouped(draft.lines, lambda line: (line in explaining, line.sentence.scene))
        if run[0] in explaining and length_of(run) >= LONG_EXPOSITION
    ]
    return Result(draft.share(explaining), places)


@rule(fine=35, poor=85, pacing=0.15, excitement=0.15)
def early_exposition(draft: Draft) -> Result:
    """Background that comes before the reader has anyone to care about."""
    opening = [line for line in draft.lines[:20] if line.sentence.start < 300]
    explaining = [line for line in opening if line in draft.derived(_exposition)]
    value = percent(length_of(explaining), length_of(opening), least=150)
    return Result(value, [over(explaining)] if value > 50 else [])


@rule(fine=4, poor=12, pacing=0.55, coherence=0.2, excitement=0.2, resonance=0.2, prose=0.15)
def rushed_summary(draft: Draft) -> Result:
    return habit(draft, draft.narrated("summary"))


@rule(fine=0.42, poor=0.22, pacing=0.35, prose=0.2)
def sentence_rhythm(draft: Draft) -> Result | None:
    lengths = [line.length for line in draft.narration]
    if len(lengths) < 8:
        return None
    return Result(pstdev(lengths) / fmean(lengths))


@rule(fine=25, poor=90, pacing=0.2)
def long_paragraph(draft: Draft) -> Result:
    long = [lines for lines in draft.paragraphs if length_of(lines) > LONG_PARAGRAPH]
    places = [over(lines[:1], length=length_of(lines)) for lines in long]
    return Result(draft.share(line for lines in long for line in lines), places)


@rule(fine=15, poor=70, pacing=0.3, coherence=0.2)
def scene_balance(draft: Draft) -> Result | None:
    """Scenes too slight to enter. The first and last may be a prelude and a coda."""
    if len(draft.scenes) < 3:
        return None
    least = max(150, min(500, draft.length / len(draft.scenes) / 5))
    slight = [scene for scene in draft.scenes[1:-1] if length_of(scene) < least]
    places = [over(scene[:1], length=length_of(scene)) for scene in slight]
    return Result(percent(len(slight), len(draft.scenes)), places)


@rule(fine=0.35, poor=0, pacing=0.14)
def tension_range(draft: Draft) -> Result | None:
    tensions = [beat.tension for beat in draft.derived(beats)]
    return Result(max(tensions) - min(tensions)) if len(tensions) > 2 else None


@rule(fine=25, poor=8, pacing=0.45, excitement=0.3, character=0.2)
def events(draft: Draft) -> Result | None:
    """The share of sentences in which something happens or someone speaks."""
    if len(draft.lines) < 8:
        return None
    return Result(
        percent(sum(line.ending.acts or not line.narrates for line in draft.lines), len(draft.lines))
    )
