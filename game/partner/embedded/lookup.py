"""Finding the written answer to a question. No answer is better than a wrong one."""

from collections.abc import Iterator
from typing import NamedTuple

from game.partner.embedded.cues import (
    COMMON_WORD,
    OPEN_KINDS,
    QUANTITIES,
    SAME_KIND,
    TELLING_WORD,
    Fit,
    measure_fit,
    mentions,
    parse_cue,
    profile_entry,
)
from game.partner.embedded.hearing import Heard
from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.hearing.questions import Question
from game.partner.embedded.hearing.wording import read
from game.partner.embedded.memory import Script
from game.partner.embedded.story import Story
from game.partner.phrasebook import Ask, FactKind, Occasion
from game.partner.script import Beat

EXACT = 3
"""Points for accounting for every word of the question, which outweighs matching its kind alone."""


class Candidate(NamedTuple):
    points: int
    answer: str


def look_up(question: Question, heard: Heard, story: Story, script: Script) -> str:
    """The best answer, or "". Ties go to the current beat, then the profile, then earlier beats."""
    if question.kind is Ask.BACK:
        return _own_answer(story) or _counterpart(heard, script)
    candidates = [
        *_from_current_beat(question, story),
        *_from_profile(question, story, script),
        *_from_earlier_beats(question, story),
    ]
    return max(candidates, key=lambda candidate: candidate.points).answer if candidates else ""


def _from_current_beat(question: Question, story: Story) -> Iterator[Candidate]:
    if story.beat is None:
        return
    if _returns_the_question(question, story) and (answer := _own_answer(story)):
        yield Candidate(SAME_KIND + question.addressed, answer)
    for fit, answer in _fits(question, story.beat, given=story.words):
        if _convinces(question, fit):
            exact = fit.words >= TELLING_WORD and not fit.unexplained
            yield Candidate(fit.kind + fit.words + EXACT * exact, answer)


def _from_earlier_beats(question: Question, story: Story) -> Iterator[Candidate]:
    """A bare なんで？ is about the latest line, so going back takes a word that points there."""
    asked = question.wording
    for beat in story.earlier:
        points_back = bool(story.beat and asked.words & read(beat.line).words - read(story.beat.line).words)
        for fit, answer in _fits(question, beat, given=story.words):
            if _convinces(question, fit) and (points_back or fit.words >= TELLING_WORD):
                yield Candidate(fit.kind + fit.words - 1, answer)
    for beat in story.past:
        line = read(beat.line)
        if asked.nouns & line.nouns - story.words - lexicon().framing_words:
            for fit, answer in _fits(question, beat, given=line.words):
                if _convinces(question, fit) and not fit.unexplained:
                    yield Candidate(fit.kind + fit.words - 1, answer)


def _from_profile(question: Question, story: Story, script: Script) -> Iterator[Candidate]:
    if not _could_be_personal(question, story):
        return
    nouns = question.wording.nouns - lexicon().framing_words
    asks_taste = nouns and lexicon().questions.taste.search(question.wording.text)
    for key, answer in script.profile.items():
        if asks_taste and question.kind is None and nouns <= read(answer).words:
            yield Candidate(COMMON_WORD, answer)
        if any(mentions(question.wording, term) for term in parse_cue(key).terms):
            fit = measure_fit(question, key, answer, given=frozenset())
            if fit and fit.words >= TELLING_WORD and fit.unexplained.isdisjoint(question.wording.nouns):
                exact = not fit.unexplained and nouns.isdisjoint(story.words)
                yield Candidate(fit.words + EXACT * exact, answer)


def _fits(question: Question, beat: Beat, *, given: frozenset[str]) -> Iterator[tuple[Fit, str]]:
    for key, answer in beat.answers.items():
        if fit := measure_fit(question, key, answer, given=given):
            yield fit, answer


def _convinces(question: Question, fit: Fit) -> bool:
    """Without a telling word, the kind of question has to carry it, and nothing may point elsewhere."""
    if fit.words >= TELLING_WORD or (fit.words and fit.kind == SAME_KIND):
        return True
    asked = question.wording
    if question.intent is Occasion.GO_ON:
        return False
    if fit.unexplained & asked.nouns or lexicon().questions.identifying.search(asked.text):
        return False
    if fit.kind == SAME_KIND and question.kind not in OPEN_KINDS:
        return True
    return fit.kind > 0 and not fit.unexplained


def _could_be_personal(question: Question, story: Story) -> bool:
    """The profile knows the partner's age, but not their dog's, nor why anything is so."""
    patterns, text, words = lexicon().questions, question.wording.text, question.wording.words
    if not question.literal or question.kind in (Ask.WHY, Ask.PRICE):
        return False
    if question.addressed:
        return True
    about_something_else = (
        patterns.pointing.search(text)
        or patterns.mine.search(text)
        or (words & story.words and (question.anchored or question.kind in QUANTITIES))
        or (words & patterns.ambiguous_words and story.mentions_someone)
        or (words & patterns.things and question.kind and not patterns.habitual.search(text))
    )
    return not about_something_else


def _returns_the_question(question: Question, story: Story) -> bool:
    """Whether this is the partner's own question, asked of the partner."""
    asked = question.wording
    new = asked.words - story.words - lexicon().framing_words
    if lexicon().questions.handing_back.search(asked.text):
        return new <= asked.nouns
    if not (story.question and question.literal):
        return False
    shared = asked.words & read(story.question).words
    if question.addressed:
        return bool(shared or not new & asked.nouns)
    if question.kind is None:
        return bool(shared & asked.nouns) and not new
    return bool(shared) and not new and question.kind in OPEN_KINDS


def _own_answer(story: Story) -> str:
    answers = story.beat.answers if story.beat else {}
    return next((answer for key, answer in answers.items() if Ask.BACK in parse_cue(key).kinds), "")


def _counterpart(heard: Heard, script: Script) -> str:
    """For 大阪出身です。そちらは？, the partner's own home town."""
    for key, answer in script.profile.items():
        if any(mentions(said, term) for said in heard.statements for term in parse_cue(key).terms):
            return answer
    # A liking may be a food, a band or a sport, and the profile has a different answer for each.
    kinds = [fact.kind for fact in heard.facts if fact.kind is not FactKind.LIKE]
    return profile_entry(script.profile, lexicon().facts.subjects[kinds[0]]) if kinds else ""
