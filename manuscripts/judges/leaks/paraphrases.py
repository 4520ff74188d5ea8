"""A secret said in other words: a passage about its subject that asserts enough of what it claims."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from convdash.japanese.sentences import Span
from manuscripts.bible.entries import Secret
from manuscripts.judges.case import Case
from manuscripts.judges.findings import Finding, Severity
from manuscripts.judges.leaks.claims import Claim, read_claims
from manuscripts.judges.leaks.ideas import Idea, thesaurus
from manuscripts.judges.leaks.reporting import find_allowed, is_within, report
from manuscripts.judges.leaks.stance import cue
from manuscripts.judges.leaks.story import Story, likeness

ENOUGH = 3.0
"""The weight of evidence that tells a secret."""
_LEAST_SHARE = 0.33
_TELLING, _PLAIN, _FAMILIAR = 1.5, 1.0, 0.5
_LONGEST_PASSAGE = 3
_LONGEST_QUOTE = 200


class Echo(NamedTuple):
    """A term of a claim, where a sentence has it."""

    term: Idea
    idea: Idea
    weight: float


def find_paraphrased(case: Case, secrets: Sequence[Secret]) -> Iterator[Finding]:
    if not secrets:
        return
    story = Story(case)
    for secret in secrets:
        allowed = find_allowed(case.episode, secret)
        for claim in read_claims(secret, story.people):
            for span in _tellings(claim, story, allowed):
                yield report("secret-paraphrased", Severity.WARNING, span, secret, told=claim.text)


def _tellings(claim: Claim, story: Story, allowed: list[Span]) -> Iterator[Span]:
    weights = {term: _weight(term, story) for term in claim.terms}
    echoes = {
        index: found
        for index in sorted({index for term in claim.terms for index in story.places_of(term)})
        if (found := _echoes(claim, story, index, weights, allowed))
    }
    for length in range(1, _LONGEST_PASSAGE + 1):
        for first in list(echoes):
            passage = range(first, first + length)
            if first not in echoes or passage[-1] not in echoes or not story.runs_on(passage):
                continue
            span = Span(story.sentences[first].start, story.sentences[passage[-1]].end)
            found = [echo for index in passage for echo in echoes.get(index, ())]
            if _evidence(claim, story, passage, found, sum(weights.values())) >= ENOUGH:
                start = span.start if span.end - span.start <= _LONGEST_QUOTE else found[0].idea.start
                yield Span(start, min(span.end, start + _LONGEST_QUOTE))
                echoes = {index: it for index, it in echoes.items() if index not in passage}


def _weight(term: Idea, story: Story) -> float:
    known = thesaurus()
    if term.is_person or story.is_public(term):
        return _FAMILIAR
    if term.notions & known.telling or (term.notions & known.kin and term.role == "だ"):
        return _TELLING
    return _FAMILIAR if story.is_frequent(term) else _PLAIN


def _echoes(
    claim: Claim, story: Story, index: int, weights: dict[Idea, float], allowed: list[Span]
) -> list[Echo]:
    """None at all where the sentence doubts or denies what it says."""
    text, ideas = story.sentences[index].text, story.ideas[index]
    if cue("hedge").search(text) or cue("unknown").search(text):
        return []
    echoes = []
    for idea in ideas:
        if is_within(Span(idea.start, idea.end), allowed):
            continue
        if claim.subject and idea.word == claim.subject.word:
            if idea.denied:
                return []
            continue
        for term, weight in weights.items():
            if not (alike := likeness(term, idea)):
                continue
            if term.denied != idea.denied and alike == 1:
                return []
            is_unclaimed = term.role == "だ" and term.notions & thesaurus().kin and not _equates(idea, ideas)
            echoes.append(Echo(term, idea, alike * (_FAMILIAR if is_unclaimed else weight)))
    return echoes


def _equates(kin: Idea, ideas: list[Idea]) -> bool:
    """彼は父だ and 父は彼だ say who the father is, as 彼は父を呼んだ does not."""
    return kin.is_verbal or kin.role == "だ" or any(it.is_person and it.role == "だ" for it in ideas)


def _evidence(claim: Claim, story: Story, passage: range, echoes: list[Echo], whole: float) -> float:
    best: dict[Idea, Echo] = {}
    for echo in sorted(echoes, key=lambda echo: -echo.weight):
        if echo.term not in best and all(echo.idea != other.idea for other in best.values()):
            best[echo.term] = echo
    weight = sum(echo.weight for echo in best.values())
    if weight < _LEAST_SHARE * whole or max(echo.weight for echo in best.values()) < _PLAIN:
        return 0
    if claim.subject and not story.is_about(claim.subject, passage, [echo.idea for echo in best.values()]):
        return 0
    texts = [story.sentences[index].text for index in passage]
    discloses, explains = (any(map(cue(name).search, texts)) for name in ("disclosure", "explanation"))
    # A short secret has few terms to add up, so saying nearly all of it, as a predicate, counts too.
    states = any(echo.weight == _TELLING and _is_predicate(echo.idea, story) for echo in best.values())
    is_whole = states and weight >= 0.7 * whole
    return weight + max(discloses, 0.5 * explains) + 1.5 * is_whole - 0.5 * (len(passage) - 1)


def _is_predicate(idea: Idea, story: Story) -> bool:
    """Not a modifier, as 死んだ is in 死んだ猫."""
    ideas = story.ideas_around(idea)
    following = ideas[ideas.index(idea) + 1 :]
    if idea.role == "だ" or any(it.is_person and it.role == "だ" for it in following):
        return True
    between = story.text[idea.end : following[0].start] if following else "、"
    return idea.is_verbal and any(mark in between for mark in ("、", "こと", "の", "と"))
