"""Signs that paragraphs stand where they belong.

Each sign is a count, less what the same paragraphs would give on average in a random order. So a way of
writing earns and loses nothing by itself, and a shuffled text comes to about 0.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress

from convdash.japanese.tokens import Token
from manuscripts.judges.quality.cohesion import cohesion, spoken_topics, topics
from manuscripts.judges.quality.draft import Draft, Line, length_of
from manuscripts.judges.quality.viewpoint import is_name, may_be_a_person

Paragraphs = Sequence[Sequence[Line]]

CURT = 12
"""Characters. A speech this short means little without the speeches round it."""
SUBSTANTIAL = 70
SAMPLE = 200
"""Paragraphs. More than most episodes have; in a whole novel, the rest would only take time."""
_POLITE = re.compile("です|ます|ません|ました|でし|ください|ござい")
_QUESTION = re.compile("[？?]|(?:か|かい|かね)。?」|何|誰|どこ|どう|なん[でだ]|いつ|なぜ")
_ABOUT_SPEECH = re.compile("^と[、言云い]|声|言|云")
_LEADS_IN = re.compile("[言云い](?:った|いました|う)。$|、$|見た。|口を|顔を|尋ね|聞[いき]|[声訊呼叫笑向]")
_LEANS_BACK = re.compile("そ[のれうこしん]|しかし|だが|けれど|でも|すると|だから|やがて|と[、言云]|彼")


def _follows(earlier: Sequence[bool], later: Sequence[bool]) -> float:
    """How often a paragraph of the later kind comes straight after one of the earlier kind."""
    pairs = sum(earlier) * sum(later) - sum(compress(later, earlier))
    return sum(compress(later[1:], earlier)) - pairs / max(1, len(later))


def _comes_first(marks: Sequence[float]) -> float:
    return marks[0] - sum(marks) / len(marks)


def _comes_early(marks: Sequence[bool]) -> float:
    return sum(1 - (2 * index + 1) / len(marks) for index, mark in enumerate(marks) if mark)


def _spoken(lines: Iterable[Line]) -> list[bool]:
    return [not line.narrates for line in lines]


def answers(paragraphs: Paragraphs) -> float:
    """A question is answered, and a reply has something to reply to."""
    firsts, lasts = [it[0] for it in paragraphs], [it[-1] for it in paragraphs]
    asks = [not it.narrates and bool(_QUESTION.search(it.sentence.text)) for it in lasts]
    tells = [
        "tagging" in first.cues if first.narrates else "asking" not in last.cues
        for first, last in zip(firsts, lasts, strict=True)
    ]
    return _follows(asks, tells) + _follows(_spoken(lasts), ["replying" in it.cues for it in firsts])


def retorts(paragraphs: Paragraphs) -> float:
    speaks = _spoken(it[0] for it in paragraphs)
    curt = [not it[0].narrates and length_of(it) < CURT for it in paragraphs]
    return _follows(speaks, curt) + _follows(curt, speaks)


def attributions(paragraphs: Paragraphs) -> float:
    """Narration that tells of a voice follows speech, and narration that turns to someone leads into it."""
    firsts, lasts = [it[0] for it in paragraphs], [it[-1] for it in paragraphs]
    tags = [
        it.narrates and bool("tagging" in it.cues or _ABOUT_SPEECH.search(it.sentence.text)) for it in firsts
    ]
    leads = [it.narrates and bool(_LEADS_IN.search(it.sentence.text)) for it in lasts]
    return _follows(_spoken(lasts), tags) + _follows(leads, _spoken(firsts))


def reactions(paragraphs: Paragraphs) -> float:
    """Narration names its person again after a speech. After narration, Japanese would leave the name out."""
    names = [it[0].narrates and any(map(_is_someone, it[0].sentence.tokens[:2])) for it in paragraphs]
    return _follows(_spoken(it[-1] for it in paragraphs), names)


def _is_someone(token: Token) -> bool:
    return is_name(token) or may_be_a_person(token)


def fresh_starts(paragraphs: Paragraphs) -> float:
    """Narration breaks off from narration to open a matter of its own, which takes some length."""
    substantial = [it[0].narrates and length_of(it) > SUBSTANTIAL for it in paragraphs]
    return _follows([it[-1].narrates for it in paragraphs], substantial)


def echoes(paragraphs: Paragraphs) -> float:
    """One speech takes up a word of the last."""
    return cohesion([spoken_topics(it) for it in paragraphs if not it[0].narrates]).excess


def turns(paragraphs: Paragraphs) -> float:
    """Where one speaker is polite and the other is not, they can be heard taking turns."""
    speeches = [it for it in paragraphs if not it[0].narrates]
    polite = [any(_POLITE.search(line.sentence.text) for line in it) for it in speeches]
    plain = [not it for it in polite]
    return _follows(polite, plain) + _follows(plain, polite)


def introductions(paragraphs: Paragraphs) -> float:
    """A thing is described when it is new, as in 古い時計が, and taken as known after: 時計は, その時計."""
    mentions: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for index, lines in enumerate(paragraphs):
        for line in lines:
            tokens = line.sentence.tokens
            for before, token, after in zip([None, *tokens], tokens, tokens[1:], strict=False):
                if token.pos[0] == "名詞" and token.pos[1] != "数詞":
                    mentions[token.lemma].setdefault(index, _newness(before, after))
    return sum(_comes_first(list(found.values())) for found in mentions.values() if len(found) > 1)


def _newness(before: Token | None, after: Token) -> int:
    if before and before.surface in ("その", "この"):
        return -1
    is_described = before and (before.surface == "の" or before.pos[0] == "名詞" or "連体" in before.pos[5])
    return bool(is_described) - (after.surface == "は")


def opening(paragraphs: Paragraphs) -> float:
    """The first paragraph leans on nothing before it, as a reply, しかし or 彼 would."""
    return _comes_first(
        [
            it[0].narrates and not ("tagging" in it[0].cues or _LEANS_BACK.match(it[0].sentence.text))
            for it in paragraphs
        ]
    )


def groundwork(paragraphs: Paragraphs) -> float:
    """When, where and who come early; それから and ようやく need something to have happened."""

    def narrates(*cues: str) -> list[bool]:
        return [any(line.narrates and line.count(*cues) for line in it) for it in paragraphs]

    return (
        _comes_early(narrates("setting"))
        + _comes_early(narrates("explaining"))
        - _comes_early(narrates("resuming"))
    )


SIGNS = {
    answers: 3,
    reactions: 3,
    echoes: 2.2,
    attributions: 1.8,
    retorts: 1.8,
    fresh_starts: 1.5,
    groundwork: 1.5,
    opening: 1.5,
    introductions: 1.2,
    turns: 1,
}
"""Rounded from a logistic fit that told scenes from their shuffles."""


def shared_words(draft: Draft) -> float:
    """In standard deviations: how far neighbours share more words than any two paragraphs do."""
    excess, spread = cohesion(list(map(topics, draft.paragraphs[:SAMPLE])), by_size=True)
    return excess / spread if spread else 0


def orderliness(draft: Draft) -> float:
    """The signs together, scaled so that shuffling moves them about as much at any length."""
    paragraphs = draft.paragraphs[:SAMPLE]
    signs = sum(weight * sign(paragraphs) for sign, weight in SIGNS.items()) / math.sqrt(len(paragraphs))
    # In one short scene, good writers avoid a word as often as they take it up.
    trust = min(1, max(0, (draft.length - 900) / 2000))
    return signs + trust * draft.derived(shared_words)
