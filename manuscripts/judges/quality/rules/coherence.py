"""Whether each passage follows from the one before."""

import math
from collections import defaultdict
from itertools import pairwise

from manuscripts.judges.findings import Severity
from manuscripts.judges.quality.arc import mood
from manuscripts.judges.quality.draft import Draft, Line
from manuscripts.judges.quality.rule import Place, Result, habit, over, percent, rule
from manuscripts.judges.quality.viewpoint import is_name

NEAR = 2
"""Paragraphs. An answer often comes after one line of narration."""
ENOUGH_TO_RETURN = 2000
"""Characters. In one short scene, good writers avoid a word as often as they take it up."""
_TIMES_OF_DAY = ("morning", "noon", "evening", "night")


def _topics(lines: list[Line]) -> set[str]:
    """A word's first kanji stands for it, so that 歌う takes up 歌."""
    return {
        token.lemma[0] if token.lemma[0] >= "一" else token.lemma for line in lines for token in line.content
    }


def _returns(topics: list[set[str]], *, commonest: float = math.inf) -> tuple[int, float]:
    """How many times a paragraph's topic returns soon after, and how many a shuffled text would give."""
    places: defaultdict[str, list[int]] = defaultdict(list)
    for index, paragraph in enumerate(topics):
        for topic in paragraph:
            places[topic].append(index)
    counted = [found for found in places.values() if len(found) <= commonest]
    near = sum(after - before <= NEAR for found in counted for before, after in pairwise(found))
    return near, sum((len(found) - 1) * (1 - (1 - len(found) / len(topics)) ** NEAR) for found in counted)


@rule(fine=1.5, poor=0.9, coherence=0.35)
def continuity(draft: Draft) -> Result | None:
    if len(draft.paragraphs) < 20 or draft.length < ENOUGH_TO_RETURN:
        return None
    near, by_chance = _returns(list(map(_topics, draft.paragraphs)))
    # Few returning words prove little, so the count starts from some evidence of ordinary order.
    return Result((near + 70) / (by_chance + 40))


@rule(fine=2.2, poor=0.3, coherence=0.1)
def echo(draft: Draft) -> Result | None:
    """Even in a short scene, one speech takes up the words of the last."""
    if len(draft.utterances) < 4:
        return None
    spoken = [
        {token.lemma for line in lines if not line.narrates for token in line.content}
        for lines in draft.paragraphs
    ]
    near, by_chance = _returns(spoken, commonest=3)
    return Result((near + 1) / (by_chance + 1))


@rule(fine=0, poor=90, severity=Severity.INFO, coherence=0.24)
def loose_thread(draft: Draft) -> Result | None:
    """Of the questions, replies and speech tags, the share that lack the speech they lean on."""
    paragraphs = [[], *draft.paragraphs, []]
    leaning, places = 0, []
    for before, lines, after in zip(paragraphs, paragraphs[1:], paragraphs[2:], strict=False):
        if lines[0].narrates:
            needs = [_speaks(before) or _speaks(lines) or _speaks(after)] * bool(lines[0].count("tagging"))
        else:
            needs = [_speaks(before)] * bool(lines[0].count("replying"))
            if after and lines[-1].count("asking"):
                needs.append(_speaks(after) or after[0].count("tagging", "gesture") > 0)
        leaning += len(needs)
        if not all(needs):
            places.append(over(lines[:1]))
    if not leaning:
        return None
    value = percent(len(places), leaning, least=max(5, draft.length / 250))
    return Result(value, places if value > 40 else [])


def _speaks(lines: list[Line]) -> bool:
    return any(not line.narrates for line in lines)


@rule(fine=3, poor=7.5, coherence=0.55, pacing=0.35)
def abrupt_transition(draft: Draft) -> Result:
    """Jumps of time or place that no scene break prepares."""
    openings = {scene[0] for scene in draft.scenes}
    return habit(draft, (cue for cue in draft.narrated("leap") if cue.line not in openings))


@rule(fine=1.5, poor=5.5, coherence=0.5, character=0.2)
def unprepared_turn(draft: Draft) -> Result:
    return habit(draft, draft.narrated("sudden"))


@rule(fine=0.5, poor=3, coherence=0.35)
def time_slip(draft: Draft) -> Result:
    """The light changes from morning to night, say, with no word of time passing."""
    places = []
    for scene in draft.scenes:
        now = None
        for line in scene:
            if line.count("passing", "leap"):
                now = None
            times = [time for time in _TIMES_OF_DAY if time in line.cues]
            if line.narrates and len(times) == 1 and not line.count("simile"):
                if now not in (None, times[0]):
                    places.append(over([line]))
                now = times[0]
    return Result(draft.rate(len(places)), places)


@rule(fine=4.5, poor=11, coherence=0.45, character=0.25)
def passing_name(draft: Draft) -> Result:
    """Names that come once, are in no entry of the bible, and are never used again."""
    entries = (*draft.bible.characters, *draft.bible.settings)
    declared = " ".join(name for entry in entries for name in (entry.name, *entry.aliases))
    uses: defaultdict[str, list[Place]] = defaultdict(list)
    for line in draft.lines:
        for token in line.content:
            if token.pos[1] == "固有名詞" or (not token.known and is_name(token)):
                uses[token.surface].append(Place(token.start, token.end))
    places = [found[0] for name, found in uses.items() if len(found) == 1 and name not in declared]
    return Result(draft.rate(len(places)), places)


@rule(fine=1, poor=4, character=0.25, coherence=0.25, resonance=0.15)
def change_of_heart(draft: Draft) -> Result:
    """A named feeling that turns into its opposite within a sentence or two."""
    feeling = [(index, line) for index, line in enumerate(draft.lines) if "feeling" in line.cues]
    places = [
        over([after])
        for (first, before), (second, after) in pairwise(feeling)
        if second - first <= 2
        and before.sentence.scene == after.sentence.scene
        and mood([before]) * mood([after]) < 0
    ]
    return Result(draft.rate(len(places)), places)
