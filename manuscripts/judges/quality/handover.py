"""A narrator who vanishes as a third person takes their place, or the other way round."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from manuscripts.judges.quality.draft import Cue, Draft
from manuscripts.judges.quality.viewpoint import UNNAMED, subjects


class Handover(NamedTuple):
    evidence: float
    """Roughly, how many mentions have passed from one to the other."""
    last: Cue
    successor: Cue


def handover(draft: Draft) -> Handover | None:
    return max(_handovers(draft), key=lambda found: found.evidence, default=None)


def _handovers(draft: Draft) -> Iterator[Handover]:
    if not (spellings := _by_spelling(draft, "self")):
        return
    # Any other word for "I" is most likely speech that has no brackets.
    selves = max(spellings, key=len)
    # A character of a third-person story may think "I will", but hardly "I did".
    trust = 1 if any(cue.line.ending.past or cue.line.ending.acts for cue in selves) else 0.4
    named = Counter(it.name for it in draft.derived(subjects) if not (it.is_narrator or it.name in UNNAMED))
    pronouns = _by_spelling(draft, "pronoun")
    names = [_mentions(draft, name) for name, _ in named.most_common(3)]
    for theirs in pronouns:
        yield from _succession(draft, selves, theirs, trust)
    # 私 gives way to a newcomer with a name in many a sound story, but seldom to a bare 彼女.
    for theirs in names:
        yield from _succession(draft, selves, theirs, 0.3 * trust)
    # Anyone may leave a story. It is a handover only if it was theirs, and had no "I" until late.
    arrival = selves[0].start
    leading = max(pronouns + names, key=lambda cues: sum(it.start < arrival for it in cues), default=[])
    for theirs in pronouns + names:
        was_theirs = theirs is leading and len(theirs) > 1 and arrival > len(draft.text) / 3
        yield from _succession(draft, theirs, selves, trust if was_theirs else 0.05)


def _by_spelling(draft: Draft, name: str) -> list[list[Cue]]:
    found: defaultdict[str, list[Cue]] = defaultdict(list)
    for cue in draft.narrated(name):
        found[draft.text[cue.start : cue.end]].append(cue)
    return list(found.values())


def _mentions(draft: Draft, name: str) -> list[Cue]:
    return [
        Cue(start := line.sentence.start + line.sentence.text.index(name), start + len(name), line)
        for line in draft.narration
        if name in line.sentence.text
    ]


def _succession(draft: Draft, old: Sequence[Cue], new: Sequence[Cue], weight: float) -> Iterator[Handover]:
    """The lesser of the mentions that one is missing, and the other has gained, at their earlier rates."""
    last = old[-1]
    earlier = bisect_right(new, last.start, key=lambda cue: cue.start)
    if earlier == len(new):
        return
    remaining = (len(draft.text) - last.end) / max(last.end, len(draft.text) / 3)
    missing, gained = len(old) * remaining, len(new) - earlier - earlier * remaining
    is_marked = last.line.sentence.scene != new[earlier].line.sentence.scene
    evidence = min(missing, gained) * weight / (1 + earlier / 2) ** 0.5
    if evidence > 0:
        # After a scene break, a change of narrator is most likely meant.
        yield Handover(min(1, evidence / 4) if is_marked else evidence, last, new[earlier])
