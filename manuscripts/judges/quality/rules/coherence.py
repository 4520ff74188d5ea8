"""Whether each passage follows from the one before."""

import re
from collections import Counter
from itertools import pairwise

from manuscripts.judges.findings import Severity
from manuscripts.judges.quality.arc import mood
from manuscripts.judges.quality.cohesion import topics
from manuscripts.judges.quality.draft import Draft, Line
from manuscripts.judges.quality.order import orderliness, shared_words
from manuscripts.judges.quality.rule import Place, Result, habit, over, percent, rule
from manuscripts.judges.quality.viewpoint import is_name

ENOUGH_TO_RETURN = 2000
"""Characters. In less, a topic has too little room to be taken up."""
_TIMES_OF_DAY = ("morning", "noon", "evening", "night")
_TOPIC = re.compile("[一-鿿ァ-ヶーの]{1,12}で?は")
_HIRAGANA = re.compile("[ぁ-ん]")


@rule(fine=2.5, poor=-0.5, coherence=0.22)
def continuity(draft: Draft) -> Result | None:
    if len(draft.paragraphs) < 20 or draft.length < ENOUGH_TO_RETURN:
        return None
    return Result(draft.derived(shared_words))


@rule(fine=4, poor=-3, coherence=0.28)
def sequence(draft: Draft) -> Result | None:
    return Result(orderliness(draft)) if len(draft.paragraphs) > 3 else None


@rule(fine=0, poor=90, severity=Severity.INFO, coherence=0.06)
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


@rule(fine=3.5, poor=9, coherence=0.55, pacing=0.35)
def abrupt_transition(draft: Draft) -> Result:
    """Jumps of time or place with no scene break, and nobody and nothing carried across."""
    leaps = {cue.line: cue for cue in reversed(draft.narrated("leap", "later"))}
    jolts = {
        leaps[line]: _jolt(scene, index)
        for scene in draft.scenes
        for index, line in enumerate(scene)
        if index and line in leaps
    }
    places = [Place(cue.start, cue.end) for cue, jolt in jolts.items() if jolt > 0.4]
    return Result(draft.rate(sum(jolts.values())), places)


def _jolt(scene: list[Line], index: int) -> float:
    """Time may simply move on. A new paragraph softens any move, and so does a topic that comes along."""
    line, before = scene[index], scene[max(0, index - 4) : index]
    opens_paragraph = line.sentence.paragraph != before[-1].sentence.paragraph
    is_bridged = not topics(before).isdisjoint(topics(scene[index : index + 2]))
    return (1.6 if "leap" in line.cues else 0.8) / (1 + opens_paragraph) / (1 + is_bridged)


@rule(fine=6.5, poor=15, coherence=0.4, pacing=0.2)
def stray_topic(draft: Draft) -> Result:
    """Xは takes X as known, which jars when X has not come before and never comes again."""
    uses = Counter([token.lemma for token in draft.content])
    places = []
    for line in draft.narration:
        sentence = line.sentence
        if line.content and (topic := _TOPIC.match(sentence.text)) and not line.count("body", "sense"):
            named = [token for token in line.content if token.end <= sentence.start + topic.end()]
            if named and all(uses[token.lemma] == 1 for token in named):
                places.append(Place(sentence.start, sentence.start + topic.end()))
    return Result(draft.rate(len(places)), places)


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
            if line.count("passing", "leap", "later"):
                now = None
            times = [time for time in _TIMES_OF_DAY if time in line.cues]
            if line.narrates and len(times) == 1 and not line.count("simile"):
                if now not in (None, times[0]):
                    places.append(over([line]))
                now = times[0]
    return Result(draft.rate(len(places)), places)


@rule(fine=6, poor=15, coherence=0.35, character=0.2)
def passing_name(draft: Draft) -> Result:
    """Names that come once, are in no entry of the bible, and are never used again."""
    entries = (*draft.bible.characters, *draft.bible.settings)
    declared = " ".join(name for entry in entries for name in entry.names)
    names = [it for it in draft.content if it.pos[1] == "固有名詞" or (not it.known and is_name(it))]
    uses = Counter([name.surface for name in names])
    places = [
        Place(name.start, name.end)
        for name in names
        if uses[name.surface] == 1
        and len(name.surface) > 1
        and name.surface not in declared
        # A robot, a parrot or a telegram speaks in katakana, which Sudachi takes for a string of names.
        and _HIRAGANA.search(draft.text, max(0, name.start - 3), name.end + 3)
    ]
    value = draft.rate(len(places))
    return Result(value, places if value > 8 else [])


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
