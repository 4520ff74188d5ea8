"""Whether the narration keeps to one voice: viewpoint, tense, register and level of words."""

from collections.abc import Iterable
from itertools import pairwise

from manuscripts.judges.quality.conjugation import reword
from manuscripts.judges.quality.draft import Draft, Line, grouped
from manuscripts.judges.quality.handover import handover
from manuscripts.judges.quality.rule import Place, Result, habit, over, percent, rule
from manuscripts.judges.quality.viewpoint import shifts

TENSE_RUN = 6
EVIDENT = 1.5
"""The evidence from which a change of person is pointed out."""


@rule(fine=1.2, poor=5, style=0.55, coherence=0.35, character=0.2)
def viewpoint_drift(draft: Draft) -> Result | None:
    if draft.bible.style.pov == "third_person_omniscient":
        return None
    found = list(shifts(draft))
    places = [over([after.line], before=before.name, after=after.name) for before, after in found]
    # To go from 僕 to 俺 jars more than to look into a second character.
    weight = sum(2 if before.is_narrator and after.is_narrator else 1 for before, after in found)
    return Result(draft.rate(weight), places)


@rule(fine=0, poor=4, style=0.27, coherence=0.1)
def change_of_person(draft: Draft) -> Result:
    """It cannot fail a draft alone, as a narrator may go a long way without saying "I"."""
    if not (found := handover(draft)):
        return Result(0)
    before, after = (draft.text[cue.start : cue.end] for cue in (found.last, found.successor))
    details = {"before": before, "after": after}
    place = Place(found.successor.start, found.successor.end, example=before, details=details)
    return Result(found.evidence, [place] if found.evidence >= EVIDENT else [])


@rule(fine=0.4, poor=2, style=0.35, coherence=0.1)
def tense_drift(draft: Draft) -> Result:
    """Japanese mixes tenses freely. Drift is a long run of events in one, after a run in the other."""
    places = []
    for scene in draft.scenes:
        runs = grouped((line for line in scene if line.ending.acts), lambda line: line.ending.past)
        for before, after in pairwise(run for run in runs if len(run) >= TENSE_RUN):
            if before[0].ending.past != after[0].ending.past:
                places.append(reworded(after[0], past=before[0].ending.past, polite=after[0].ending.polite))
    return Result(draft.rate(len(places)), places)


def reworded(line: Line, *, past: bool, polite: bool, is_safe: bool = False) -> Place:
    if not (edit := reword(line.sentence.tokens, past=past, polite=polite)):
        return over([line])
    return Place(edit.start, edit.end, edit.words if is_safe else None, edit.words)


def _tells(line: Line) -> bool:
    return line.ending.past or line.ending.acts or line.ending.form in ("である", "のだ", "ている")


def out_of_register(lines: Iterable[Line], *, polite: bool) -> list[Line]:
    """A polite narrator still thinks in plain words, so only plain telling is a departure."""
    if polite:
        return [line for line in lines if _tells(line) and not line.ending.polite]
    return [line for line in lines if line.ending.polite]


@rule(fine=9, poor=23, style=0.6, prose=0.2, coherence=0.15)
def register_drift(draft: Draft) -> Result | None:
    """Scene by scene, since a letter or a second narrator may have a register of its own."""
    if not (statements := [line for line in draft.narration if line.ending.form]):
        return None
    places, weight = [], 0.0
    for lines in grouped(statements, lambda line: line.sentence.scene):
        strays, polite = min(
            ((out_of_register(lines, polite=polite), polite) for polite in (False, True)),
            key=lambda choice: len(choice[0]),
        )
        places += [reworded(line, past=line.ending.past, polite=polite) for line in strays]
        # Several in a row are often a letter or a remembered voice, quoted without brackets.
        weight += len(strays) - sum(a.sentence.end == b.sentence.start for a, b in pairwise(strays)) * 0.6
    return Result(percent(weight, len(statements), least=20), places)


@rule(fine=1, poor=4, style=0.5, prose=0.2)
def mixed_diction(draft: Draft) -> Result:
    """Slang is a voice, and so is stiffness. The fault is both at once, and the rarer is pointed out."""
    rarer = min(draft.narrated("slang"), draft.narrated("stiff", "ornate"), key=len)
    return Result(draft.rate(len(rarer)), [Place(cue.start, cue.end) for cue in rarer])


@rule(fine=60, poor=88, style=0.5, coherence=0.25, prose=0.1)
def tense_flicker(draft: Draft) -> Result | None:
    """How often an event is in another tense than the last, or than its own word for the time."""
    events = [line for line in draft.narration if line.ending.acts]
    if len(events) < 8:
        return None
    turns = [after for before, after in pairwise(events) if before.ending.past != after.ending.past]
    clashes = [line for line in events if line.count("to-come" if line.ending.past else "long-ago")]
    value = percent(len(turns) + 2 * len(clashes), len(events), least=16)
    past = 2 * sum(line.ending.past for line in events) >= len(events)
    strays = [line for line in turns if line.ending.past != past and value > 62]
    return Result(value, [reworded(line, past=past, polite=line.ending.polite) for line in strays])


@rule(fine=1.3, poor=4.5, style=0.45, coherence=0.2)
def authorial_aside(draft: Draft) -> Result:
    return habit(draft, draft.narrated("aside"))
