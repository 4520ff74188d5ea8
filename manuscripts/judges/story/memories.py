"""Which sentences tell of a time before the scene."""

from bisect import bisect_left
from collections.abc import Iterator

from manuscripts.judges.story.lexicon import cue, scan
from manuscripts.judges.story.spots import Spot, find
from manuscripts.text.analysis import Analysis, Sentence

LONGEST_ASIDE = 8
"""Sentences that a memory lasts, unless it opens a scene of its own."""


def find_memories(analysis: Analysis) -> set[int]:
    """The ``start`` of each."""
    recalled: set[int] = set()
    for spot, _ in find(analysis, scan("memory")):
        if spot.sentence.start not in recalled and spot.opens_a_word and not spot.precedes("since"):
            recalled.add(spot.sentence.start)
            recalled.update(sentence.start for sentence in _drawn_in(analysis.sentences, spot))
    return recalled


def _drawn_in(sentences: list[Sentence], spot: Spot) -> Iterator[Sentence]:
    first = spot.sentence
    index = bisect_left(sentences, first.start, key=lambda sentence: sentence.start)
    drifts = spot.is_narrated and spot.is_near("drifting_back")
    leads = len(spot.before.strip("―—… ")) <= 2
    if not (drifts or leads or spot.is_near("reminiscing")) or (
        not drifts and cue("the_present").search(spot.after)
    ):
        return
    opens_scene = index == 0 or sentences[index - 1].scene != first.scene
    has_a_scene = opens_scene and spot.is_narrated and bool(cue("dateline").match(first.text))
    for later in range(index + 1, len(sentences) if has_a_scene else index + 1 + LONGEST_ASIDE):
        if later >= len(sentences) or (sentence := sentences[later]).scene != first.scene:
            return
        if sentence.utterance == first.utterance and cue("the_present").search(sentence.text):
            return
        if sentence.paragraph != first.paragraph and not (drifts or has_a_scene):
            return
        yield sentence
