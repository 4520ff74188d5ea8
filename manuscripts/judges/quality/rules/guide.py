"""The style guide that the work declares. An automatic retry looks for these rules' ``guide-`` names."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from manuscripts.judges.findings import Severity
from manuscripts.judges.quality.draft import Draft, grouped
from manuscripts.judges.quality.rule import Place, Result, over, percent, rule
from manuscripts.judges.quality.rules.style import TENSE_RUN, out_of_register, reworded
from manuscripts.judges.quality.viewpoint import Subject, minds, subjects
from manuscripts.judges.spelling import find_phrase

_DROPPABLE = frozenset(
    {
        "まるで",
        "あたかも",
        "さながら",
        "とても",
        "本当に",
        "実に",
        "極めて",
        "かなり",
        "まさに",
        "言うまでもなく",
    }
)
"""Adverbs that a sentence stands without."""


@rule(fine=0, poor=3, severity=Severity.WARNING, style=0.45)
def guide_expression(draft: Draft) -> Result | None:
    if not (avoided := draft.bible.style.avoid_expressions):
        return None
    spans = {span for phrase in avoided for span in find_phrase(draft.analysis, phrase.strip("〜～"))}
    return Result(draft.rate(len(spans)), [_without(draft, *span) for span in sorted(spans)])


def _without(draft: Draft, start: int, end: int) -> Place:
    """An adverb can go, with its comma, where it opens a clause and more of the clause follows."""
    opens = draft.text[start - 1 : start] in "\n\u3000。、「はがもをに"
    after = end + draft.text.startswith("、", end)
    if draft.text[start:end] in _DROPPABLE and opens and draft.text[after : after + 1] > "ん":
        return Place(start, after, "")
    return Place(start, end)


@rule(fine=0, poor=3, severity=Severity.WARNING, style=0.45)
def guide_pov(draft: Draft) -> Result | None:
    if not (pov := draft.bible.style.pov):
        return None
    found = draft.derived(minds)
    if pov == "first_person":
        strays = [mind for mind in found if not mind.is_narrator]
    else:
        strays = [mind for mind in found if mind.is_narrator]
    if pov == "third_person_limited":
        strays += _beside_the_viewpoint(draft, [mind for mind in found if not mind.is_narrator])
    return Result(draft.rate(len(strays)), [over([mind.line], name=mind.name) for mind in strays])


def _beside_the_viewpoint(draft: Draft, found: list[Subject]) -> Iterator[Subject]:
    """A scene belongs to whichever of its minds the episode enters most, or else speaks of most."""
    entered = Counter(mind.name for mind in found)
    named = Counter(subject.name for subject in draft.derived(subjects))
    for _, grouping in groupby(found, lambda mind: mind.line.sentence.scene):
        scene = list(grouping)
        holder = max((mind.name for mind in scene), key=lambda name: (entered[name], named[name]))
        yield from (mind for mind in scene if mind.name != holder)


@rule(fine=0, poor=50, severity=Severity.WARNING, style=0.45)
def guide_tense(draft: Draft) -> Result | None:
    """Only a run of events breaks it: a few sentences in the other tense are ordinary Japanese."""
    if not (tense := draft.bible.style.tense):
        return None
    past, events = tense == "past", [line for line in draft.narration if line.ending.acts]
    places = [
        reworded(line, past=past, polite=line.ending.polite, is_safe=past)
        for run in grouped(events, lambda line: line.ending.past)
        if run[0].ending.past != past and len(run) >= TENSE_RUN - 2
        for line in run
    ]
    return Result(percent(len(places), len(events), least=10), places)


@rule(fine=0, poor=25, severity=Severity.WARNING, style=0.45)
def guide_register(draft: Draft) -> Result | None:
    if not (register := draft.bible.style.register):
        return None
    polite = register == "polite"
    places = [
        reworded(line, past=line.ending.past, polite=polite, is_safe=True)
        for line in out_of_register(draft.narration, polite=polite)
    ]
    return Result(percent(len(places), len(draft.narration), least=10), places)
