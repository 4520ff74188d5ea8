"""An episode as ideas: where each occurs, which are no news, and whom a passage is about."""

import re
from collections import defaultdict
from collections.abc import Iterator

from convdash.japanese.tokens import tokenize
from manuscripts.judges.case import Case
from manuscripts.judges.leaks.ideas import Idea, read_ideas
from manuscripts.judges.leaks.stance import cue
from manuscripts.text.analysis import Voice

_NAME_PARTS = re.compile("[ \u3000・=＝]")
_AKIN = 0.5
_FREQUENT = 4
_REACH = 3
"""Sentences across which a subject may go unnamed."""
_OBLIQUE = ("を", "へ", "と", "から", "に")


def likeness(term: Idea, idea: Idea) -> float:
    if term.is_person or idea.is_person:
        return term.word == idea.word
    if term.word == idea.word or term.notions & idea.notions:
        return 1
    return _AKIN if any(a.stem and a.stem in b.word for a, b in ((term, idea), (idea, term))) else 0


class Story:
    def __init__(self, case: Case) -> None:
        bible = case.bible
        self.text = case.episode.prose.text
        self.sentences = case.episode.analysis.sentences
        self.narrator = next((it.name for it in bible.characters if it.narrator), None)
        self.people = dict(_names(case))
        self.ideas = [list(read_ideas(sentence.tokens, self.people)) for sentence in self.sentences]
        self._sentence_of = {idea: index for index, ideas in enumerate(self.ideas) for idea in ideas}
        self._places: defaultdict[str, set[int]] = defaultdict(set)
        for idea, index in self._sentence_of.items():
            for key in (idea.word, *idea.notions):
                self._places[key].add(index)
        public = [secret.content for secret in bible.secrets if not secret.is_kept_in(case.episode.number)]
        public += [name for it in bible.settings for name in (it.name, *it.aliases)]
        public += [word for thread in bible.threads for word in thread.keywords]
        self._public = {idea.word for text in public for idea in read_ideas(tokenize(text), self.people)}

    def places_of(self, term: Idea) -> set[int]:
        return set().union(*(self._places.get(key, ()) for key in (term.word, *term.notions)))

    def ideas_around(self, idea: Idea) -> list[Idea]:
        return self.ideas[self._sentence_of[idea]]

    def is_public(self, term: Idea) -> bool:
        """Part of a place's or a thread's name, or of a secret that is already out."""
        return term.word in self._public

    def is_frequent(self, term: Idea) -> bool:
        return len(self._places.get(term.word, ())) >= max(_FREQUENT, len(self.sentences) // 40)

    def runs_on(self, passage: range) -> bool:
        return self.sentences[passage[0]].paragraph == self.sentences[passage[-1]].paragraph

    def is_about(self, subject: Idea, passage: range, told: list[Idea]) -> bool:
        own = [idea for index in passage for idea in self.ideas[index]]
        before = [idea for ideas in self.ideas[max(0, passage[0] - _REACH) : passage[0]] for idea in ideas]
        if not subject.is_person:
            nearby = own + (self.ideas[passage[0] - 1] if passage[0] else [])
            return any(likeness(subject, idea) for idea in nearby if idea not in told)
        if named := [idea for idea in own if idea.word == subject.word]:
            return any(idea.role not in _OBLIQUE or self._is_agent(idea, told) for idea in named)
        words = "".join(self.sentences[index].text for index in passage)
        is_spoken = self.sentences[passage[0]].voice is not Voice.NARRATION
        if cue("first_person").search(words) and not is_spoken and subject.word == self.narrator:
            return True
        if is_spoken and (cue("first_person").search(words) or cue("second_person").search(words)):
            before += [idea for ideas in self.ideas[passage.stop : passage.stop + 1] for idea in ideas]
            return any(idea.word == subject.word for idea in before)
        start = min(idea.start for idea in told if not idea.is_person)
        if any(
            it.is_person and it.role in ("は", "が") and it.start < start and it not in told for it in own
        ):
            return False
        others = {idea.word for idea in told}
        last = [idea.word for idea in before if idea.is_person and idea.word not in others][-1:]
        return last == [subject.word]

    def _is_agent(self, person: Idea, told: list[Idea]) -> bool:
        """The に of 蓮に殺された."""
        passive = (self.text.startswith(("れ", "られ", "され"), idea.end) for idea in told if idea.is_verbal)
        return person.role == "に" and any(passive)


def _names(case: Case) -> Iterator[tuple[str, str]]:
    """Later pairs win, so an alias outranks a part of someone else's name."""
    characters = case.bible.characters
    for character in characters:
        parts = _NAME_PARTS.split(character.name)
        yield from ((name, character.name) for name in (*parts, "".join(parts)))
    for character in characters:
        yield from ((name, character.name) for name in (character.name, *character.aliases))
