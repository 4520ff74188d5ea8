"""Tension and mood through the episode."""

import math
from collections.abc import Sequence

from manuscripts.judges.quality.draft import Draft, Line, grouped, length_of
from manuscripts.judges.scores import Beat

SHORTEST_BEAT = 130
MOST_BEATS = 40


def beats(draft: Draft) -> tuple[Beat, ...]:
    count = max(1, min(MOST_BEATS, draft.length // SHORTEST_BEAT))
    stretches = grouped(draft.lines, lambda line: line.sentence.start * count // len(draft.text))
    return tuple(Beat(lines[0].sentence.start, tension(lines), mood(lines)) for lines in stretches)


def tension(lines: Sequence[Line]) -> float:
    """Danger counts most, then what is at stake or unknown; short sentences quicken and explaining slows."""
    pressure = sum(
        2 * line.count("danger")
        + line.count("stake", "mystery")
        + line.count("obstacle", "body") / 2
        + (line.length < 14 or "！" in line.sentence.text) / 2
        - line.count("explaining", "uneventful") / 2
        for line in lines
    )
    return round(1 - math.exp(-12 * max(0, pressure) / max(60, length_of(lines))), 3)


def mood(lines: Sequence[Line]) -> float:
    """A bright word in a sentence that denies it, as in 笑っていなかった, is dark."""
    bright = dark = 0
    for line in lines:
        denied = line.ending.form in ("ない", "なかった", "ません")
        bright += 0 if denied else line.count("bright")
        dark += line.count("bright" if denied else "dark")
    return round((bright - dark) / (bright + dark + 2), 3)
