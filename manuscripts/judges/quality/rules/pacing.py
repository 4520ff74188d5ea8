"""Whether the story moves, and at more than one speed."""

import math
import re
from itertools import islice, pairwise
from statistics import fmean

from manuscripts.judges.quality.arc import beats
from manuscripts.judges.quality.draft import Draft, Line, grouped, length_of
from manuscripts.judges.quality.rewriting import broken, joined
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


@rule(fine=3.8, poor=10.5, pacing=0.55, coherence=0.2, excitement=0.2, resonance=0.2, prose=0.15)
def rushed_summary(draft: Draft) -> Result:
    """A tale may go on with すると and それから, so long as it goes on to something seen or done."""
    # In mid-clause these are other words, as in そうすると and そこで暮らした.
    links = [cue for cue in draft.narrated("and-then") if draft.opens_clause(cue.start)]
    cues = sorted(links + draft.narrated("summary"), key=lambda cue: cue.start)
    bare = [cue for cue in cues if not cue.line.count("body", "gesture", "sense")]
    return Result(draft.rate((len(cues) + 2 * len(bare)) / 3), habit(draft, bare).places)


@rule(fine=0.39, poor=0.21, pacing=0.35, prose=0.2)
def sentence_rhythm(draft: Draft) -> Result | None:
    lengths = [line.length for line in draft.narration]
    if len(lengths) < 8:
        return None
    mean = fmean(lengths)
    value = math.sqrt(fmean([(length - mean) ** 2 for length in lengths])) / mean
    joins = filter(None, (joined(draft, *pair) for pair in pairwise(draft.lines)))
    return Result(value, list(islice(joins, 2 if value < 0.33 else 0)))


@rule(fine=25, poor=90, pacing=0.2)
def long_paragraph(draft: Draft) -> Result:
    long = [lines for lines in draft.paragraphs if length_of(lines) > LONG_PARAGRAPH]
    places = [broken(draft, lines) for lines in sorted(long, key=length_of, reverse=True)]
    return Result(draft.share(line for lines in long for line in lines), places)


@rule(fine=25, poor=70, pacing=0.3, coherence=0.2)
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
    # A letter or a reminiscence tells its events with のです and ていました, and only the verb shows them.
    moving = sum(
        1 if line.ending.acts or not line.narrates else bool(line.count("gesture", "stake")) / 2
        for line in draft.lines
    )
    return Result(percent(moving, len(draft.lines)))
