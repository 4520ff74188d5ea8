"""Tension and mood through the episode."""

import math
from collections.abc import Sequence

from manuscripts.judges.quality.draft import Draft, Line, grouped, length_of
from manuscripts.judges.scores import Beat

SHORTEST_BEAT = 130
MOST_BEATS = 40
_PRESSURE = {
    "danger": 2,
    "stake": 1,
    "mystery": 1,
    "obstacle": 0.5,
    "body": 0.5,
    "explaining": -0.5,
    "uneventful": -0.5,
}


def beats(draft: Draft) -> tuple[Beat, ...]:
    count = max(1, min(MOST_BEATS, draft.length // SHORTEST_BEAT))
    stretches = grouped(draft.lines, lambda line: line.sentence.start * count // len(draft.text))
    return tuple(Beat(lines[0].sentence.start, tension(lines), mood(lines)) for lines in stretches)


def tension(lines: Sequence[Line]) -> float:
    """Danger counts most, then what is at stake or unknown; short sentences quicken and explaining slows."""
    pressure = sum([_PRESSURE.get(cue, 0) * count for line in lines for cue, count in line.cues.items()])
    pressure += sum([line.length < 14 or "！" in line.sentence.text for line in lines]) / 2
    return round(1 - math.exp(-12 * max(0, pressure) / max(60, length_of(lines))), 3)


def mood(lines: Sequence[Line]) -> float:
    """A bright word in a sentence that denies it, as in 笑っていなかった, is dark."""
    bright = dark = 0
    for line in lines:
        denied = line.ending.form in ("ない", "なかった", "ません")
        bright += 0 if denied else line.cues.get("bright", 0)
        dark += line.cues.get("bright" if denied else "dark", 0)
    return round((bright - dark) / (bright + dark + 2), 3)
